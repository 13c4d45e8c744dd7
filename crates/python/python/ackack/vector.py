"""Many games as one Gymnasium vector environment, stepped in Rust."""

import copy
from typing import Any

from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ackack._native import Batch, Game, check_seed
from ackack.env import AckAckEnv, refuse_reset_options


class AckAckVectorEnv(VectorEnv[NDArray[Any], Any, NDArray[Any]]):
    """What `gymnasium.make_vec` builds. It also takes every argument of `AckAckEnv`.

    `num_threads=0` means up to one for each core, and fewer for a small batch. The results are the same
    on any number.
    """

    def __init__(
        self,
        game: str = "sabotage",
        num_envs: int = 1,
        *,
        num_threads: int = 0,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **arguments: Any,
    ) -> None:
        if autoreset_mode not in (AutoresetMode.NEXT_STEP, AutoresetMode.NEXT_STEP.value):
            raise ValueError(f"autoreset_mode must be AutoresetMode.NEXT_STEP, not {autoreset_mode!r}")
        single = AckAckEnv(game, **arguments)
        self._batch = Batch(single.clone_state(), num_envs, num_threads)
        self.num_envs = int(num_envs)
        self.metadata = single.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = single.render_mode
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self.action_space = batch_space(single.action_space, self.num_envs)

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Starts the games of `seed`, `seed + 1` and so on, or of a list of seeds."""
        refuse_reset_options(options)
        if seed is not None and not isinstance(seed, list):
            super().reset(seed=check_seed(seed))
        return self._batch.reset(seed)

    def step(self, actions: Any) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Steps every game. One that ended in the last step ignores its action, and starts anew."""
        return self._batch.step(actions)

    def render(self) -> Any:
        """Each game's screen, if `render_mode` is "rgb_array"."""
        return tuple(self._batch.render()) if self.render_mode else None

    def game(self, index: int) -> Game:
        """A copy of one episode so far. One that has ended is there until the next step."""
        return self._batch.game(index)

    def __copy__(self) -> "AckAckVectorEnv":
        # A shallow copy would share the games.
        return copy.deepcopy(self)

"""One game as a Gymnasium environment."""

import copy
import inspect
import os
import secrets
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ackack._native import OBJECT_COLUMNS, Environment, Game, check_seed

COLUMNS = tuple(name for name, _, _ in OBJECT_COLUMNS)
"""The names of the columns of the `objects` observation."""

# The originals' frames vary in length. This is near their mean.
_FRAMES_PER_SECOND = 24


class AckAckEnv(gymnasium.Env[NDArray[Any], Any]):
    """What `gymnasium.make` builds. The arguments have the Arcade Learning Environment's names and defaults."""

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": _FRAMES_PER_SECOND}  # noqa: RUF012

    def __init__(
        self,
        game: str = "sabotage",
        *,
        obs_type: Literal["objects", "page", "rgb", "gray84"] = "objects",
        action_type: Literal["discrete", "dial"] = "discrete",
        frameskip: int = 4,
        repeat_action_probability: float = 0.25,
        max_num_frames_per_episode: int | None = 108_000,
        rules: str = "classic",
        options: dict[str, Any] | None = None,
        quirks: dict[str, Any] | None = None,
        map: str | os.PathLike[str] | bytes | None = None,
        render_mode: Literal["rgb_array"] | None = None,
        **unknown: None,
    ) -> None:
        if unknown:
            accepted = ", ".join(list(inspect.signature(AckAckEnv).parameters)[:-1])
            raise TypeError(f"unknown argument {next(iter(unknown))!r}: use {accepted}")
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"render_mode must be 'rgb_array' or None, not {render_mode!r}")
        first_game = Game(
            game,
            secrets.randbits(64),
            max_frames=max_num_frames_per_episode,
            rules=rules,
            options=options,
            quirks=quirks,
            map=map,
        )
        self._state = Environment(first_game, obs_type, action_type, frameskip, repeat_action_probability)
        self.render_mode = render_mode
        self.metadata = self.metadata | {"render_fps": max(1, round(_FRAMES_PER_SECOND / frameskip))}
        self.observation_space = _space_of(self._state.observe())
        meanings = self._state.action_meanings()
        self.action_space = spaces.Discrete(len(meanings)) if meanings else spaces.Box(-1, 1, (2,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Starts the game of `seed`, or else of a seed that follows from the last game's."""
        refuse_reset_options(options)
        super().reset(seed=None if seed is None else check_seed(seed))
        return self._state.reset(seed)

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Holds `action` for `frameskip` frames. The reward is the change in the whole score."""
        return self._state.step(action)

    def render(self) -> Any:
        """The screen as an array of 192 rows, 280 columns and 3 colours, if `render_mode` is "rgb_array"."""
        return self._state.render() if self.render_mode else None

    def get_action_meanings(self) -> list[str]:
        """The name of each discrete action."""
        return self._state.action_meanings()

    def game(self) -> Game:
        """A copy of the episode so far, to read by name or to save as a replay."""
        return self._state.game()

    def clone_state(self) -> Environment:
        """A snapshot of everything, the picture and the chance of sticky actions included."""
        return self._state.copy()

    def restore_state(self, state: Environment) -> None:
        """Goes back to a snapshot, which can be used again."""
        self._state.restore(state)

    def observe(self) -> NDArray[Any]:
        """The present observation. It is the way to get one after `restore_state`."""
        return self._state.observe()

    def __copy__(self) -> "AckAckEnv":
        # A shallow copy would share the game.
        return copy.deepcopy(self)


def refuse_reset_options(options: dict[str, Any] | None) -> None:
    """Options are fixed when an environment is made, and to ignore them here would hide the mistake."""
    if options:
        raise ValueError(f"reset takes no options, so give the game's to make(..., options=...), not {options!r}")


def _space_of(observation: NDArray[Any]) -> spaces.Box:
    if observation.dtype == np.uint8:
        return spaces.Box(0, 255, observation.shape, np.uint8)
    bounds = np.array([bounds for _, *bounds in OBJECT_COLUMNS], np.float32).T
    low, high = (np.tile(row, (len(observation), 1)) for row in bounds)
    return spaces.Box(low, high, dtype=np.float32)

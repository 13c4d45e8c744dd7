"""Frames, or copies, in a CPU second on one thread, beside the Arcade Learning Environment's Breakout.

Actions are random, and `frameskip` is 4.
"""

import pickle
import time
from collections.abc import Callable
from functools import partial
from itertools import count, cycle
from typing import Any

import ale_py
import gymnasium
import numpy as np

import ackack

OURS = ["AckAck/Sabotage-v0", "AckAck/PhantomsFive-v0", "AckAck/Bomber-v0"]
PEER = "ALE/Breakout-v5"
FRAMESKIP = 4
SECONDS = 1.5


def rate(work: Callable[[], object]) -> float:
    """Calls in a CPU second, counting every thread of the process."""
    calls, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        for _ in range(50):
            work()
        calls += 50
    return calls / spent


def vector(name: str, obs_type: str, size: int) -> float:
    """The peer's vector environment has only its four gray pictures."""
    arguments = {} if name == PEER else {"obs_type": obs_type}
    envs = gymnasium.make_vec(name, 16 if name == PEER else size, num_threads=1, frameskip=FRAMESKIP, **arguments)
    envs.reset(seed=0)
    actions = cycle(np.random.default_rng(0).integers(envs.action_space.nvec, size=(997, envs.num_envs)))
    return FRAMESKIP * envs.num_envs * rate(lambda: envs.step(next(actions)))


def started(name: str, obs_type: str) -> tuple[gymnasium.Env[Any, Any], Callable[[], None]]:
    env = gymnasium.make(name, obs_type="rgb" if name == PEER else obs_type, frameskip=FRAMESKIP)
    env.reset(seed=0)
    actions = cycle(np.random.default_rng(0).integers(env.action_space.n, size=9973))

    def step() -> None:
        if any(env.step(next(actions))[2:4]):
            env.reset()

    for _ in range(300):
        step()
    return env, step


def single(name: str, obs_type: str) -> float:
    return FRAMESKIP * rate(started(name, obs_type)[1])


def copies(name: str, obs_type: str) -> float:
    env = started(name, obs_type)[0].unwrapped
    return rate(lambda: env.restore_state(env.clone_state()))


def pickles(name: str) -> float:
    state = started(name, "objects")[0].unwrapped.clone_state()
    return rate(lambda: pickle.loads(pickle.dumps(state)))


def plain(bot: ackack.Bot) -> list[float]:
    """Frames in a CPU second through `evaluate`, in each game."""
    rates = []
    for name in ["sabotage", "phantoms", "bomber"]:
        frames, start = 0, time.process_time()
        for seed in count():
            frames += ackack.evaluate(bot, [seed], name, progress=False).best.frame
            if (spent := time.process_time() - start) > SECONDS:
                break
        rates.append(frames / spent)
    return rates


def main() -> None:
    gymnasium.register_envs(ale_py)
    print(f"ackack {ackack.__version__}, ale-py {ale_py.__version__}")
    print(f"{'':28}{'ALE':>8}" + "".join(f"{name:>24}" for name in OURS))
    for work, measure in [
        ("gray84, 16 environments", partial(vector, obs_type="gray84", size=16)),
        ("objects, 256 environments", partial(vector, obs_type="objects", size=256)),
        ("rgb, one environment", partial(single, obs_type="rgb")),
        ("objects, one environment", partial(single, obs_type="objects")),
        ("copy and restore, rgb", partial(copies, obs_type="rgb")),
        ("copy and restore, gray84", partial(copies, obs_type="gray84")),
        ("pickle and load", pickles),
    ]:
        peer = measure(PEER)
        cells = (f"{ours:,.0f} ({ours / peer:,.1f}x)" for ours in map(measure, OURS))
        print(f"{work:28}{peer:8,.0f}" + "".join(f"{cell:>24}" for cell in cells))
    for work, bot in [
        ("evaluate, Python bot", lambda game: ackack.Action(fire=len(game.objects()) > 2)),
        ("evaluate, pilot", ackack.Pilot()),
    ]:
        print(f"{work:36}" + "".join(f"{ours:24,.0f}" for ours in plain(bot)))


if __name__ == "__main__":
    main()

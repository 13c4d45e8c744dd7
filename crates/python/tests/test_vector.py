"""The native vector environment."""

import copy
import pickle
import sys
import threading
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, VectorEnv

import ackack


def play(envs: VectorEnv[Any, Any, Any], steps: int) -> list[Any]:
    envs.action_space.seed(0)
    return [envs.step(envs.action_space.sample()) for _ in range(steps)]


@pytest.mark.parametrize("num_threads", [1, 2, 3])
def test_it_equals_single_environments(env_id: str, obs_type: str, action_type: str, num_threads: int) -> None:
    arguments = {"obs_type": obs_type, "action_type": action_type, "max_num_frames_per_episode": 90}
    native = gymnasium.make_vec(env_id, 5, num_threads=num_threads, **arguments)
    singles = gymnasium.make_vec(env_id, 5, vectorization_mode="sync", **arguments)
    assert isinstance(native, ackack.AckAckVectorEnv)
    assert (native.observation_space, native.action_space) == (singles.observation_space, singles.action_space)
    assert data_equivalence(native.reset(seed=4), singles.reset(seed=4), exact=True)
    assert data_equivalence(play(native, 50), play(singles, 50), exact=True)


def test_it_equals_them_through_games_that_end_at_different_times(env_id: str) -> None:
    modes = ["vector_entry_point", "sync"]
    native, singles = (gymnasium.make_vec(env_id, 4, mode, frameskip=20) for mode in modes)
    for envs in (native, singles):
        envs.reset(seed=[9, 2, 2, 70])
    results = play(native, 600)
    assert sum(result[2] for result in results).all()
    assert data_equivalence(results, play(singles, 600), exact=True)


def test_an_ended_game_is_there_until_the_next_step_resets_it() -> None:
    envs = gymnasium.make_vec("AckAck/Bomber-v0", 2, max_num_frames_per_episode=8)
    assert envs.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
    envs.reset(seed=5)
    play(envs, 2)
    assert (envs.game(1).seed, envs.game(1).frame, envs.game(1).over) == (6, 8, True)
    play(envs, 1)
    assert envs.game(1).frame == 0


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_duplicate_is_exact(obs_type: str, duplicate: Any) -> None:
    envs = gymnasium.make_vec("AckAck/PhantomsFive-v0", 3, obs_type=obs_type, render_mode="rgb_array")
    envs.reset(seed=0)
    play(envs, 40)
    twin = duplicate(envs)
    assert np.array_equal(twin.render(), [envs.game(index).picture() for index in range(3)])
    assert data_equivalence(play(twin, 20), play(envs, 20), exact=True)


def test_another_thread_runs_during_a_step() -> None:
    envs = gymnasium.make_vec("AckAck/Sabotage-v0", 256, num_threads=1, frameskip=1000)
    envs.reset(seed=0)
    order, may_run = [], threading.Event()
    other = threading.Thread(target=lambda: may_run.wait() and order.append("other"))
    # With so long an interval, Python itself never takes the lock away from this thread.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    try:
        other.start()
        may_run.set()
        for _ in range(20):
            if not order:
                envs.step([1] * 256)
        order.append("stepper")
    finally:
        sys.setswitchinterval(interval)
    other.join()
    assert order == ["other", "stepper"]

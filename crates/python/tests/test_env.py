"""One Gymnasium environment."""

import copy
import pickle
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import ackack

Env = gymnasium.Env[Any, Any]


def started(env_id: str, seed: int = 1, **arguments: Any) -> Env:
    env = gymnasium.make(env_id, **arguments).unwrapped
    env.reset(seed=seed)
    return env


def play(env: Env, steps: int, seed: int = 0) -> list[Any]:
    """The results of random actions that follow from `seed`."""
    env.action_space.seed(seed)
    return [env.step(env.action_space.sample()) for _ in range(steps)]


def test_gymnasiums_checker_passes(env_id: str, obs_type: str, action_type: str) -> None:
    check_env(gymnasium.make(env_id, obs_type=obs_type, action_type=action_type, render_mode="rgb_array").unwrapped)


def test_the_rewards_add_up_to_the_score(env_id: str) -> None:
    results = play(started(env_id), 1500)
    rewards, scores = [result[1] for result in results], [result[4]["score"] for result in results]
    assert any(rewards)
    assert np.cumsum(rewards).tolist() == scores


def test_the_scoreless_edition_gives_no_reward_and_only_the_limit_ends_it() -> None:
    results = play(started("AckAck/Bomber-v0", options={"edition": 1978}, max_num_frames_per_episode=8002), 2001)
    assert [result[1:4] for result in results] == [(0, False, False)] * 2000 + [(0, False, True)]
    assert results[-1][4]["episode_frame_number"] == 8002


def test_what_is_observed_makes_no_difference_to_the_game(env_id: str, obs_type: str) -> None:
    undrawn, drawn = started(env_id), started(env_id, obs_type=obs_type, render_mode="rgb_array")
    drawn.render()
    for seed in range(8):
        play(undrawn, 50, seed)
        play(drawn, 50, seed)
        assert undrawn.game().checksum == drawn.game().checksum
    assert np.array_equal(undrawn.game().picture(), drawn.render())


def restored(env: Env) -> Env:
    state, twin = env.clone_state(), copy.deepcopy(env)
    play(twin, 30, seed=9)
    twin.reset()
    twin.restore_state(state)
    return twin


def pickled(env: Env) -> Env:
    return pickle.loads(pickle.dumps(env))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled, restored])
def test_a_duplicate_is_exact(env_id: str, obs_type: str, action_type: str, duplicate: Callable[[Env], Env]) -> None:
    arguments = {"obs_type": obs_type, "action_type": action_type, "repeat_action_probability": 0.8}
    env = started(env_id, render_mode="rgb_array", **arguments)
    last_observation = play(env, 165)[-1][0]
    twin = duplicate(env)
    assert np.array_equal(twin.observe(), last_observation)
    assert np.array_equal(twin.render(), env.render())
    assert data_equivalence(play(twin, 40, seed=1), play(env, 40, seed=1), exact=True)
    assert twin.game().replay() == env.game().replay()
    assert data_equivalence(twin.reset(), env.reset(), exact=True)
    assert twin.game().seed == env.game().seed


def test_the_rows_are_the_plain_interfaces_objects(env_id: str) -> None:
    env = started(env_id)
    for seed in range(30):
        rows = play(env, 10, seed)[-1][0]
        named = [
            [ackack.KINDS.index(thing.kind), *(getattr(thing, column) for column in ackack.COLUMNS[1:])]
            for thing in env.game().objects()
        ]
        assert rows[rows.any(axis=1)].tolist() == named


def test_a_shell_shows_in_the_small_gray_picture() -> None:
    env = started("AckAck/Sabotage-v0", obs_type="gray84", action_type="dial", frameskip=1)
    # No aircraft comes before frame 30, so a shell is alone in the sky.
    for button in [0] * 12 + [1] * 3 + [0] * 5:
        stack = env.step([0, button])[0]
    (shell,) = env.game().objects("shell")
    ((y, x),) = np.argwhere(stack[-1, :60] > 63)
    assert (x, y) == pytest.approx((shell.x * 84 / 280, shell.y * 84 / 192), abs=1)


def test_discrete_actions_turn_the_dial_one_notch_in_each_frame() -> None:
    env = started("AckAck/Sabotage-v0", repeat_action_probability=0)
    notches = []
    for meaning in ["RIGHT", "LEFT", "LEFTFIRE", "NOOP", "RIGHTFIRE"]:
        env.step(env.get_action_meanings().index(meaning))
        notches.append(env.game().notch)
    assert notches == [48, 44, 40, 40, 44]


@pytest.mark.parametrize(("options", "notches"), [({}, [0, 30, 60]), ({"start": "dogfight"}, [0, 15, 30])])
def test_a_dial_action_spans_whichever_dial_there_is(options: dict[str, str], notches: list[int]) -> None:
    env = started("AckAck/PhantomsFive-v0", action_type="dial", repeat_action_probability=0, options=options)
    for place, notch in zip([-1, 0, 1], notches, strict=True):
        env.step([place, 0])
        assert env.game().notch == notch


def test_the_setup_reaches_the_game() -> None:
    setup = {"rules": "fixed", "options": {"level": 3, "invincible": True}, "quirks": {"slot-swap": True}}
    lines = started("AckAck/PhantomsFive-v0", seed=7, map="harbour", **setup).game().replay().splitlines()
    expected = {"rules fixed", "set level=3", "set invincible=yes", "quirk slot-swap=on", "map harbour", "seed 7"}
    assert expected <= set(lines)


def test_games_differ_when_no_seed_is_given() -> None:
    envs = [gymnasium.make("AckAck/Sabotage-v0").unwrapped for _ in range(2)]
    seeds = set()
    for env in envs * 2:
        env.reset()
        seeds.add(env.game().seed)
    assert len(seeds) == 4

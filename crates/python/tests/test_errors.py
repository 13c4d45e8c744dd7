"""A mistake raises an error that names what is accepted, and nothing panics."""

import contextlib
import math
import re
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import pytest

import ackack
from ackack import AckAckEnv, AckAckVectorEnv, Action, Game

MISTAKES: list[tuple[Callable[[], object], str]] = [
    (lambda: Game("pong"), "unknown game 'pong': use sabotage, phantoms or bomber"),
    (lambda: Game(seed=-1), "seed must be a whole number from 0 to 18446744073709551615, not -1"),
    (lambda: Game(level=3), "unknown argument 'level': use rules, options, quirks, map, seed or max_frames"),
    (lambda: Game(rules="easy"), "use classic, measured or fixed"),
    (lambda: Game(options={"lives": 3}), "use steerable, level, start or invincible"),
    (lambda: Game(options={"level": 9}), "unknown level '9': use 0, 1, 2, 3, 4 or 5"),
    (lambda: Game(options="level=3"), "options must be a dict"),
    (lambda: Game(quirks={"hops": True}), "use bomb-hops or dead-band"),
    (lambda: Game(map="harbour"), "Sabotage has no map"),
    (lambda: Game("phantoms", map="moon"), "use airfield, harbour or desert, or the path of a .map file"),
    (lambda: Game("phantoms", map=b"abc"), "a map is whole lines of 40 bytes"),
    (lambda: Game("phantoms", map="absent.map"), "absent.map"),
    (lambda: Game().step(None), "an action must be an ackack.Action"),
    (lambda: Game().step(Action(49)), "notch must be from 0 to 48 at this moment, not 49"),
    (lambda: Game().objects("tanks"), "unknown kind 'tanks': use gun, helicopter, "),
    (lambda: Game().save_gif("none.gif"), "needs at least one frame"),
    (lambda: Action(1.5), "notch must be a whole number or None, not 1.5"),
    (lambda: Action(fire="no"), "fire must be True or False, not 'no'"),
    (lambda: ackack.evaluate(ackack.Pilot(), []), "at least one seed"),
    (lambda: ackack.evaluate(ackack.Pilot(), 10), "a list or a range"),
    (lambda: ackack.evaluate(ackack.Pilot), "such as Pilot()"),
    (lambda: AckAckEnv(obs_type="ram"), "unknown obs_type 'ram': use objects, page, rgb or gray84"),
    (lambda: AckAckEnv(action_type="stick"), "use discrete or dial"),
    (lambda: AckAckEnv(frameskip=(2, 5)), "frameskip must be a whole number from 1 to 1000, not (2, 5)"),
    (lambda: AckAckEnv(frame_skip=2), "unknown argument 'frame_skip': use game, obs_type, action_type, frameskip"),
    (lambda: AckAckEnv(repeat_action_probability=2), "must be a number from 0 to 1, not 2"),
    (lambda: AckAckEnv(max_num_frames_per_episode=0), "must be a whole number from 1 to 2000000, not 0"),
    (lambda: AckAckEnv(render_mode="human"), "render_mode must be 'rgb_array' or None"),
    (lambda: AckAckEnv().reset(seed=2**64), "seed must be a whole number from 0 to"),
    (lambda: AckAckEnv().reset(options={"level": 3}), "reset takes no options"),
    (lambda: AckAckEnv().step(6), "from 0 to 5 (NOOP, FIRE, RIGHT, LEFT, RIGHTFIRE, LEFTFIRE), not 6"),
    (lambda: AckAckEnv("bomber").step(2), "from 0 to 1 (NOOP, FIRE), not 2"),
    (lambda: AckAckEnv(action_type="dial").step([math.nan, 0]), "two numbers from -1 to 1"),
    (lambda: AckAckEnv().restore_state(AckAckEnv("bomber").clone_state()), "an environment with the same game"),
    (lambda: AckAckVectorEnv(num_envs=0), "num_envs must be a whole number from 1 to"),
    (lambda: AckAckVectorEnv(num_threads=-1), "num_threads must be a whole number from 0 to"),
    (lambda: AckAckVectorEnv(autoreset_mode="SameStep"), "must be AutoresetMode.NEXT_STEP"),
    (lambda: AckAckVectorEnv(num_envs=2).reset(seed=[1]), "seed must be one number, or a list of 2"),
    (lambda: AckAckVectorEnv(num_envs=2).reset(seed=2**64 - 1), "from 0 to 18446744073709551614"),
    (lambda: AckAckVectorEnv(num_envs=2).step([0]), "actions must be 2 in all, each a whole number from 0 to 5"),
    (lambda: AckAckVectorEnv(num_envs=2).step([0, 1.5]), "action 1 must be a whole number from 0 to 5"),
    (lambda: AckAckVectorEnv(num_envs=2).game(2), "index must be a whole number from 0 to 1, not 2"),
]


@pytest.mark.parametrize(("mistake", "message"), MISTAKES, ids=[message[:40] for _, message in MISTAKES])
def test_a_mistake_is_explained(mistake: Callable[[], object], message: str) -> None:
    with pytest.raises((ValueError, TypeError, FileNotFoundError), match=re.escape(message)):
        mistake()


def test_a_refused_batch_of_actions_steps_no_game() -> None:
    envs = gymnasium.make_vec("AckAck/Sabotage-v0", 3)
    with pytest.raises(ValueError, match="action 2"):
        envs.step([0, 0, 9])
    assert [envs.game(index).frame for index in range(3)] == [0, 0, 0]


def test_no_value_in_any_place_causes_a_panic(name: str) -> None:
    """A panic is a BaseException, so it is not among those that are let pass."""
    numbers = [0, -1, 2, 2**31 - 1, -(2**31), 2**64 - 1, 2**200, 0.5, math.inf, math.nan, True]
    others = [None, "", "é" * 99, "\ud800", b"", [], [0, 0], [[0]], {}, {1: 2}, np.zeros((2, 2))[::-1].T, object()]
    keywords = ["obs_type", "action_type", "frameskip", "repeat_action_probability", "max_num_frames_per_episode"]
    keywords += ["rules", "options", "quirks", "map", "num_envs", "num_threads"]
    game, env, envs = Game(name), AckAckEnv(name, action_type="dial"), AckAckVectorEnv(name, 2, action_type="dial")
    uses: list[Callable[[Any], object]] = [
        lambda value: game.step(Action(value, value)),
        lambda value: game.step(Action(value)),
        lambda value: game.notch_at(value, value),
        lambda value: game.copy().__setstate__((game.replay(), value, value)),
        lambda value: env.clone_state().__setstate__(value),
        lambda value: env.step([value, value]),
        lambda value: envs.reset(seed=value),
        *[game.objects, game.link, env.step, env.restore_state, envs.step, envs.game],
        *[lambda value, key=key: AckAckVectorEnv(name, **{key: value}).reset() for key in keywords],
    ]
    for use in uses:
        for value in numbers + others:
            with contextlib.suppress(ValueError, TypeError, OverflowError):
                use(value)
    assert envs.step(np.zeros((2, 2)))[0] in envs.observation_space

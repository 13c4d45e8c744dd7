"""Learns Sabotage from its rewards alone, with NumPy and the cross-entropy method.

A policy is twelve weights over the features of each enemy: five to pick one, two to turn the gun and five to
fire. They all start around 0. Each generation tries many policies at once, one to a game, and the next
generation is drawn from around the best of them.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

import ackack

Array = NDArray[Any]

POPULATION = 256
ELITE = 32
WEIGHTS = 12
TRAINING_FRAMES = 5000
TEST_GAMES = 200
# Training uses seeds from here up, and the test uses those from 0.
FIRST_TRAINING_SEED = 1_000_000

# The rows of Sabotage's observation.
GUN, ENEMIES, SHELLS = 0, slice(1, 15), slice(15, 23)
BOMB, TROOPER = ackack.KINDS.index("bomb"), ackack.KINDS.index("trooper")


def act(policies: Array, observations: Array) -> Array:
    """The dial and the button, for each game under its own policy."""
    kind, x, y, _, _, vx, vy, _ = observations[:, ENEMIES].transpose(2, 0, 1).copy()
    dial = observations[:, GUN, 7:] / 24 - 1
    shells = np.count_nonzero(observations[:, SHELLS, :1], axis=1)
    # From the point that the gun turns on.
    across, up = x - 133, 167 - y
    # The dial reaches 1.4 radians to each side.
    off_by = np.arctan2(across, up) / 1.4 - dial
    sideways = (vx * up + vy * across) / (10 * np.hypot(across, up) + 1)

    pick, aim, fire = (part.T[..., None] for part in np.split(policies, [5, 7], axis=1))
    urgency = weigh(pick, [kind == BOMB, kind == TROOPER, up / 100, abs(across) / 100, abs(off_by)])
    turn = weigh(aim, [off_by, sideways])
    button = weigh(fire, [1, kind == BOMB, kind == TROOPER, 5 * abs(turn), shells])

    chosen = np.arange(len(kind)), np.where(kind > 0, urgency, -np.inf).argmax(axis=1)
    actions: Array = np.stack([(dial + turn)[chosen], button[chosen]], axis=1)
    return np.where(kind[chosen][:, None] > 0, actions.clip(-1, 1), 0)


def weigh(weights: Array, features: list[Any]) -> Array:
    """The weighted sum of the features, for each game and enemy."""
    return np.asarray(sum(weight * feature for weight, feature in zip(weights, features, strict=True)))


def play(envs: VectorEnv[Any, Any, Any], seeds: Any, actions_for: Callable[[Array], Array]) -> Array:
    """The sum of the rewards in each environment's first game."""
    observations, _ = envs.reset(seed=seeds)
    scores, is_playing = np.zeros(envs.num_envs), np.ones(envs.num_envs, dtype=bool)
    while is_playing.any():
        observations, rewards, terminated, truncated, _ = envs.step(actions_for(observations))
        scores += rewards * is_playing
        is_playing &= ~(terminated | truncated)
    return scores


def make(count: int, **arguments: Any) -> VectorEnv[Any, Any, Any]:
    return gymnasium.make_vec("AckAck/Sabotage-v0", count, **arguments)


def learn(generations: int, random: np.random.Generator) -> Array:
    """The mean of the best policies of the last generation."""
    envs = make(POPULATION, action_type="dial", num_threads=1, max_num_frames_per_episode=TRAINING_FRAMES)
    mean, spread = np.zeros(WEIGHTS), np.ones(WEIGHTS)
    for generation in range(generations):
        policies = random.normal(mean, spread, (POPULATION, WEIGHTS)).astype(np.float32)
        scores = play(envs, [FIRST_TRAINING_SEED + generation] * POPULATION, partial(act, policies))
        elite = policies[scores.argsort()[-ELITE:]]
        # A little extra spread stops it from settling too soon.
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.1 * (1 - generation / generations)
        print(f"generation {generation + 1}: mean score {scores.mean():.1f}", flush=True)
    return mean


def random_score(action_type: str, games: int) -> float:
    envs = make(games, action_type=action_type)
    envs.action_space.seed(0)
    return float(play(envs, 0, lambda _: envs.action_space.sample()).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0, help="of the search, not of the games")
    parser.add_argument("--games", type=int, default=TEST_GAMES, help="to test on")
    arguments, start = parser.parse_args(), time.monotonic()

    policy = learn(arguments.generations, np.random.default_rng(arguments.seed))
    policies = np.tile(policy.astype(np.float32), (arguments.games, 1))
    scores = play(make(arguments.games, action_type="dial"), 0, partial(act, policies))
    by_chance = max(random_score(action_type, arguments.games) for action_type in ["discrete", "dial"])
    print(
        f"On unseen seeds it scores {scores.mean():.1f} (median {np.median(scores):g}), and random play "
        f"{by_chance:.1f}. That took {time.monotonic() - start:.0f} s."
    )


if __name__ == "__main__":
    main()

"""Learns Sabotage from its rewards alone, with NumPy and the cross-entropy method.

A policy is three rows of weights over the features of each enemy. The first row picks an enemy, the second
aims and the third fires. Each generation tries many policies at once, one to a game, and the next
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
FEATURES = 8
TRAINING_FRAMES = 5000
TEST_GAMES = 200
# Training uses seeds from here up, and the test uses those from 0.
FIRST_TRAINING_SEED = 1_000_000

# The rows of Sabotage's observation.
GUN, ENEMIES, SHELLS = 0, slice(1, 15), slice(15, 23)
BOMB, TROOPER = ackack.KINDS.index("bomb"), ackack.KINDS.index("trooper")


def features(observations: Array) -> Array:
    """A few numbers near 1 in size, by feature, game and enemy."""
    kind, x, y, _, _, vx, vy, _ = observations[:, ENEMIES].transpose(2, 0, 1).copy()
    across, up = x - 133, 167 - y
    bearing = np.arctan2(across, up)
    sideways = (vx * up + vy * across) / (3 * np.sqrt(across**2 + up**2) + 1)
    gun = observations[:, GUN, 7:] / 24 - 1
    shells = np.count_nonzero(observations[:, SHELLS, :1], axis=1)
    rows = [1, kind == BOMB, kind == TROOPER, up / 100, bearing, sideways / 4, abs(bearing - gun), shells / 2]
    return np.stack(np.broadcast_arrays(*rows), dtype=np.float32)


def act(policies: Array, observations: Array) -> Array:
    """The dial and the button, for each game under its own policy."""
    seen, is_there = features(observations), observations[:, ENEMIES, 0] > 0
    urgency = np.where(is_there, np.einsum("gf,fge->ge", policies[:, 0], seen), -np.inf)
    chosen = seen[:, np.arange(len(policies)), urgency.argmax(axis=1)]
    actions: Array = np.einsum("gaf,fg->ga", policies[:, 1:], chosen) * is_there.any(axis=1, keepdims=True)
    return actions.clip(-1, 1)


def play(envs: VectorEnv[Any, Any, Any], seeds: Any, actions_for: Callable[[Array], Array]) -> tuple[Array, Array]:
    """The sum of the rewards in each environment's first game, and the sum of those above 0."""
    observations, _ = envs.reset(seed=seeds)
    (scores, gains), is_playing = np.zeros((2, envs.num_envs)), np.ones(envs.num_envs, dtype=bool)
    while is_playing.any():
        observations, rewards, terminated, truncated, _ = envs.step(actions_for(observations))
        scores += rewards * is_playing
        gains += rewards.clip(min=0) * is_playing
        is_playing &= ~(terminated | truncated)
    return scores, gains


def make(count: int, **arguments: Any) -> VectorEnv[Any, Any, Any]:
    return gymnasium.make_vec("AckAck/Sabotage-v0", count, **arguments)


def learn(generations: int, random: np.random.Generator) -> Array:
    """The mean of the best policies of the last generation."""
    envs = make(POPULATION, action_type="dial", max_num_frames_per_episode=TRAINING_FRAMES)
    mean, spread = np.zeros((3, FEATURES)), np.ones((3, FEATURES))
    for generation in range(generations):
        policies = random.normal(mean, spread, (POPULATION, 3, FEATURES)).astype(np.float32)
        scores, gains = play(envs, [FIRST_TRAINING_SEED + generation] * POPULATION, partial(act, policies))
        # Each shot costs a point, so a poor policy scores 0 whatever it hits. Its gains show which is less poor.
        elite = policies[(scores + gains / 2).argsort()[-ELITE:]]
        # A little extra spread stops it from settling too soon.
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.1 * (1 - generation / generations)
        print(f"generation {generation + 1}: mean score {scores.mean():.1f}", flush=True)
    return mean


def random_score(action_type: str, games: int) -> float:
    envs = make(games, action_type=action_type)
    envs.action_space.seed(0)
    return float(play(envs, 0, lambda _: envs.action_space.sample())[0].mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0, help="of the search, not of the games")
    parser.add_argument("--games", type=int, default=TEST_GAMES, help="to test on")
    arguments, start = parser.parse_args(), time.monotonic()

    policy = learn(arguments.generations, np.random.default_rng(arguments.seed))
    policies = np.tile(policy.astype(np.float32), (arguments.games, 1, 1))
    scores, _ = play(make(arguments.games, action_type="dial"), 0, partial(act, policies))
    by_chance = max(random_score(action_type, arguments.games) for action_type in ["discrete", "dial"])
    print(
        f"On unseen seeds it scores {scores.mean():.1f} (median {np.median(scores):g}), and random play "
        f"{by_chance:.1f}: {scores.mean() / by_chance:.1f} times as much, after {time.monotonic() - start:.0f} s."
    )


if __name__ == "__main__":
    main()

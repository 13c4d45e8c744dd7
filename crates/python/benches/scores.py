"""The scores of random play, the examples and the pilot, on the first 1,000 seeds."""

import runpy
from pathlib import Path

import gymnasium
import numpy as np

import ackack

SEEDS = range(1000)
EXAMPLES = Path(__file__).parent.parent / "examples"
GAMES = {"sabotage": "AckAck/Sabotage-v0", "phantoms": "AckAck/PhantomsFive-v0", "bomber": "AckAck/Bomber-v0"}


def main() -> None:
    play = runpy.run_path(str(EXAMPLES / "learn.py"))["play"]
    for name, env_id in GAMES.items():
        envs = gymnasium.make_vec(env_id, len(SEEDS))
        envs.action_space.seed(0)
        scores = play(envs, SEEDS[0], lambda _, envs=envs: envs.action_space.sample())
        print(f"{name}, random: mean {scores.mean():.1f}, median {np.median(scores):g}")
        print(f"{name}, example:", ackack.evaluate(runpy.run_path(str(EXAMPLES / f"{name}.py"))["bot"], SEEDS, name))
        print(f"{name}, pilot:", ackack.evaluate(ackack.Pilot(), SEEDS, name))


if __name__ == "__main__":
    main()

"""One bot over many seeds."""

import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from tqdm import tqdm

from ackack._native import Action, Game, Pilot, check_seed

Bot = Callable[[Game], Action]
"""A function that looks at a game, and says what to do in its next frame."""


@dataclass(frozen=True, repr=False)
class Evaluation:
    """How a bot did. It prints as a one-line summary."""

    seeds: list[int]
    scores: list[int]
    best: Game
    """The first game with the highest score, as it ended."""

    @property
    def mean(self) -> float:
        """The mean score."""
        return statistics.fmean(self.scores)

    @property
    def median(self) -> float:
        """The median score."""
        return statistics.median(self.scores)

    def __repr__(self) -> str:
        return (
            f"games {len(self.scores)}, mean {self.mean:.1f}, median {self.median:.10g}, "
            f"worst {min(self.scores)}, best {self.best.score} (seed {self.best.seed})"
        )


def evaluate(
    bot: Bot, seeds: Iterable[int] = range(100), game: str = "sabotage", *, progress: bool = True, **settings: Any
) -> Evaluation:
    """Plays one whole game from each seed. `settings` are those of `Game`, such as `rules` and `max_frames`.

    The progress bar goes to standard error, once the work has taken half a second.
    """
    if not callable(bot) or isinstance(bot, type):
        raise TypeError(f"bot must be a function from a Game to an Action, or an object such as Pilot(), not {bot!r}")
    if not isinstance(seeds, Iterable):
        raise TypeError(f"seeds must be a list or a range, such as range(100), not {seeds!r}")
    seeds = [check_seed(seed) for seed in seeds]
    scores: list[int] = []
    best: Game | None = None
    for seed in tqdm(seeds, unit="game", disable=not progress, delay=0.5, leave=False):
        played = _play(bot, Game(game, seed, **settings))
        scores.append(played.score)
        if best is None or played.score > best.score:
            best = played
    if best is None:
        raise ValueError("seeds must hold at least one seed, as range(100) does")
    return Evaluation(seeds, scores, best)


def _play(bot: Bot, game: Game) -> Game:
    if isinstance(bot, Pilot):
        bot.finish(game)
    while not game.over:
        game.step(bot(game))
    return game

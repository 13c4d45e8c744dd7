"""Sabotage, Phantoms Five and Bomber, for bots.

`Game`, `Action` and `evaluate` are the plain interface. Importing the package also registers three
Gymnasium environments: AckAck/Sabotage-v0, AckAck/PhantomsFive-v0 and AckAck/Bomber-v0.
"""

import gymnasium

from ackack._native import KINDS, Action, Game, Object, Pilot, __version__
from ackack.env import COLUMNS, AckAckEnv
from ackack.evaluation import Bot, Evaluation, evaluate
from ackack.vector import AckAckVectorEnv

__all__ = [
    "COLUMNS",
    "KINDS",
    "AckAckEnv",
    "AckAckVectorEnv",
    "Action",
    "Bot",
    "Evaluation",
    "Game",
    "Object",
    "Pilot",
    "__version__",
    "evaluate",
]

for _title, _game in [("Sabotage", "sabotage"), ("PhantomsFive", "phantoms"), ("Bomber", "bomber")]:
    gymnasium.register(
        f"AckAck/{_title}-v0",
        entry_point="ackack:AckAckEnv",
        vector_entry_point="ackack:AckAckVectorEnv",
        kwargs={"game": _game},
    )

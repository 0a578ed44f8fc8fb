"""What happened to the tokens."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side, Square
from bonkcade.checkers.rules.events import BoardEvent
from bonkcade.core.codec import Message


class Reward(StrEnum):
    """Each value reads as the reason in a "+N reason" label."""

    BEST_MOVE = "best move"
    CAPTURE = "capture"
    CHAIN = "chain bonus"
    PLAYTIME = "playtime"
    MOVES = "for moving"
    CODE = "secret code"


@dataclass(frozen=True, slots=True)
class Earned(Message):
    """Tokens went into a bank."""

    side: Side
    amount: int
    reward: Reward
    square: Square | None  # Where they were won, if on the board.


@dataclass(frozen=True, slots=True)
class Spent(Message):
    """Tokens bought a power."""

    side: Side
    amount: int
    power: Power


TokenEvent: TypeAlias = BoardEvent | Earned | Spent

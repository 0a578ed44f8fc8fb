"""What happened on the board. A piece's id is the square that it started the game on."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side, Square
from bonkcade.checkers.rules.position import Outcome
from bonkcade.core.codec import Message


@dataclass(frozen=True, slots=True)
class Stepped(Message):
    """A piece moved without capturing."""

    side: Side
    piece: int
    origin: Square
    target: Square


@dataclass(frozen=True, slots=True)
class Jumped(Message):
    """A piece captured another."""

    side: Side
    piece: int
    origin: Square
    target: Square
    victim: int
    over: Square
    chain: int  # 1 for a move's first capture.


@dataclass(frozen=True, slots=True)
class Crowned(Message):
    """A man became a king."""

    piece: int
    square: Square


@dataclass(frozen=True, slots=True)
class Popped(Message):
    """`side` removed an opposing piece."""

    side: Side
    piece: int
    square: Square


@dataclass(frozen=True, slots=True)
class Shifted(Message):
    """`side` moved an opposing piece."""

    side: Side
    piece: int
    origin: Square
    target: Square


@dataclass(frozen=True, slots=True)
class Armed(Message):
    """`side` readied Freeze or Extra Turn."""

    side: Side
    power: Power


@dataclass(frozen=True, slots=True)
class TurnKept(Message):
    """An armed power took effect, and `side` moves again."""

    side: Side
    power: Power


@dataclass(frozen=True, slots=True)
class Ended(Message):
    """The game is over."""

    outcome: Outcome


BoardEvent: TypeAlias = Stepped | Jumped | Crowned | Popped | Shifted | Armed | TurnKept | Ended

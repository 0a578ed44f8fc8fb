"""What a player can do on a turn, and what a game's record keeps of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from bonkcade.checkers.rules.board import Side, Square
from bonkcade.checkers.rules.position import Move


class Power(StrEnum):
    HINT = "hint"
    FREEZE = "freeze"
    POP = "pop"
    EXTRA_TURN = "extra_turn"
    SHIFT = "shift"


@dataclass(frozen=True, slots=True)
class Hop:
    """A step, or one jump of a chain."""

    origin: Square
    target: Square


@dataclass(frozen=True, slots=True)
class Arm:
    """Freeze or Extra Turn. Each takes effect once, after one of its owner's moves."""

    power: Power


@dataclass(frozen=True, slots=True)
class Pop:
    """Remove an opposing piece."""

    square: Square
    power = Power.POP


@dataclass(frozen=True, slots=True)
class Shift:
    """Make an opposing piece take one of its own non-capturing steps."""

    origin: Square
    target: Square
    power = Power.SHIFT


PowerUse: TypeAlias = Arm | Pop | Shift
HopOrPower: TypeAlias = Hop | PowerUse


@dataclass(frozen=True, slots=True)
class Played:
    """One line of the record: a finished move or a power."""

    side: Side
    action: Move | PowerUse

    @property
    def taken(self) -> int:
        """The pieces that it jumped."""
        return len(self.action.captures) if isinstance(self.action, Move) else 0

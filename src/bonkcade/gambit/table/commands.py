"""What a player can mean."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.board.session import Tap
from bonkcade.core.codec import Message
from bonkcade.gambit.rules.board import Kind, Square


@dataclass(frozen=True, slots=True)
class Pick(Tap):
    """A tap on a square or its piece. None is a tap beside the board, which lets go."""

    square: Square | None


@dataclass(frozen=True, slots=True)
class Promote(Tap):
    """The answer to the choice of promotion."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class Undo(Message):
    """Take back a move. With none to take back, bring back the game that this one replaced."""


@dataclass(frozen=True, slots=True)
class Reset(Message):
    """Reset Chaos."""


@dataclass(frozen=True, slots=True)
class Dance(Tap):
    """The Dance Party button."""


@dataclass(frozen=True, slots=True)
class Skip(Tap):
    """End BONK CAM now."""


@dataclass(frozen=True, slots=True)
class Hint(Tap):
    """Show a good move, in a game against a bot."""


Command: TypeAlias = Pick | Promote | Dance | Skip | Hint | Undo | Reset

"""What a player can mean."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.codec import Message
from bonkcade.gambit.bot.levels import Level
from bonkcade.gambit.rules.board import Kind, Side, Square
from bonkcade.gambit.rules.variants import Rules


@dataclass(frozen=True, slots=True)
class Pick(Message):
    """A tap on a square or its piece. None is a tap beside the board, which lets go."""

    square: Square | None


@dataclass(frozen=True, slots=True)
class Promote(Message):
    """The answer to the choice of promotion."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class Undo(Message):
    """Take back a move. With none to take back, bring back the game that this one replaced."""


@dataclass(frozen=True, slots=True)
class Reset(Message):
    """Reset Chaos."""


@dataclass(frozen=True, slots=True)
class SetRules(Message):
    """Starts a new game."""

    rules: Rules


@dataclass(frozen=True, slots=True)
class Seat(Message):
    """Who plays the game in progress. Against the bot, the person has `side`."""

    bot: bool
    side: Side
    level: Level


@dataclass(frozen=True, slots=True)
class Dance(Message):
    """The Dance Party button."""


@dataclass(frozen=True, slots=True)
class Skip(Message):
    """End BONK CAM now."""


@dataclass(frozen=True, slots=True)
class Hint(Message):
    """Show a good move, in a game against a bot."""


Tap: TypeAlias = Pick | Promote | Dance | Skip | Hint
Command: TypeAlias = Tap | Undo | Reset | SetRules | Seat

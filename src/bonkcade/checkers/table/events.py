"""Everything that the page is told, beyond the board and the tokens."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Square
from bonkcade.checkers.tokens.events import TokenEvent
from bonkcade.core.codec import Message
from bonkcade.core.text import Text


@dataclass(frozen=True, slots=True)
class BotAnnounced(Message):
    """The bot is about to use a power."""

    power: Power
    title: Text
    text: Text
    square: Square | None  # Pop's target.


@dataclass(frozen=True, slots=True)
class Selected(Message):
    """A piece was picked up."""


@dataclass(frozen=True, slots=True)
class Redeemed(Message):
    """A code worked."""


@dataclass(frozen=True, slots=True)
class Replaced(Message):
    """The board is not the one that earlier events spoke of, so their animations are stale."""


Event: TypeAlias = TokenEvent | BotAnnounced | Selected | Redeemed | Replaced

"""The parts that any screen is made of."""

from dataclasses import dataclass

from bonkcade.core.codec import Message
from bonkcade.core.text import Text


@dataclass(frozen=True, slots=True)
class Button:
    """An action on offer. The page sends its command back unread."""

    label: Text
    command: Message
    main: bool = False
    enabled: bool = True  # If not, it stays in its place, greyed.


@dataclass(frozen=True, slots=True)
class Listing:
    """One game in a list."""

    index: int
    players: Text
    details: Text

"""What passes between a page and its session about links and clips."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.codec import Message
from bonkcade.core.text import Text


@dataclass(frozen=True, slots=True)
class MakeLink(Message):
    """Ask for a link to the game, the puzzle or the run on show."""


@dataclass(frozen=True, slots=True)
class OpenLink(Message):
    """What follows the `#` of this page's address."""

    fragment: str


@dataclass(frozen=True, slots=True)
class MakeClip(Message):
    """Ask for the best moment of the game or the run on show."""


ShareCommand: TypeAlias = MakeLink | OpenLink | MakeClip


@dataclass(frozen=True, slots=True)
class LinkMade(Message):
    """It goes after a `#`. `text` goes with it."""

    fragment: str
    text: Text


@dataclass(frozen=True, slots=True)
class Cue:
    """An update, as JSON, and when a clip shows it."""

    at_ms: int
    update: str


@dataclass(frozen=True, slots=True)
class Reel(Message):
    """A few seconds, for a second copy of the page to act out and film."""

    caption: Text
    ms: int
    climax_ms: int  # The moment to take, if there can be only a picture.
    cues: tuple[Cue, ...]


ShareEvent: TypeAlias = LinkMade | Reel

"""A rival is a bot with a character. Each game lists its own in one table, weakest first."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from bonkcade.core.codec import Message
from bonkcade.core.referee import Player
from bonkcade.core.text import Text, _

StyleT = TypeVar("StyleT")

# The cues that every rival has lines for. A game adds its own.
HELLO, WON, LOST, DREW = "hello", "won", "lost", "drew"
_LEVEL_NAMES = {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard"), "master": _("Master")}


class Face(StrEnum):
    CALM = "calm"
    HAPPY = "happy"
    WORRIED = "worried"
    SHOCKED = "shocked"
    SCHEMING = "scheming"
    SAD = "sad"


@dataclass(frozen=True, slots=True)
class Reaction(Message):
    """How a rival takes an action, its own or yours."""

    cue: str
    face: Face
    major: bool = False  # Worth a word even if the rival has only just spoken.


@dataclass(frozen=True, slots=True)
class Challenge:
    """What earns a rival's third crown."""

    text: str
    met: Callable[[Any, Player], bool]  # By the state at the end of a win, and the winner.


@dataclass(frozen=True)
class Rival(Generic[StyleT]):
    id: str  # What `best_move` takes as its level.
    name: str
    about: str  # How it plays, in one short sentence.
    style: StyleT  # The same, for the game's bot.
    challenge: Challenge
    voice: Mapping[str, tuple[str, ...]]  # Its lines for each cue.
    rating: int | None = None


def level_name(level: str) -> Text:
    return _LEVEL_NAMES[level]


def find_rival(rivals: Iterable[Rival[StyleT]], level: str | None) -> Rival[StyleT] | None:
    return next((rival for rival in rivals if rival.id == level), None)


def bot_name(rivals: Iterable[Rival[Any]], level: str, article: str = "") -> str:
    """A rival's own name. A plain level is "Hard bot", after the article if one is given."""
    rival = find_rival(rivals, level)
    return rival.name if rival else f"{article} {level.title()} bot".lstrip()

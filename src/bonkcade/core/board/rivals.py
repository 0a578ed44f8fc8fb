"""A rival is a bot with a character. Each game lists its own in one table, weakest first."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from bonkcade.core.codec import Message
from bonkcade.core.referee import Player
from bonkcade.core.text import Text, _, verbatim

StyleT = TypeVar("StyleT", covariant=True)

MASTER = "master"  # The one level that can play at full strength.

# The cues that every rival has lines for. A game adds its own.
HELLO, WON, LOST, DREW = "hello", "won", "lost", "drew"
_LEVEL_NAMES = {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard"), MASTER: _("Master")}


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

    text: Text
    met: Callable[[Any, Player], bool]  # By the state at the end of a win, and the winner.


@dataclass(frozen=True)
class Rival(Generic[StyleT]):
    id: str  # What `best_move` takes as its level.
    name: Text
    about: Text  # How it plays, in one short sentence.
    style: StyleT  # The same, for the game's bot.
    challenge: Challenge
    voice: Mapping[str, tuple[Text, ...]]  # Its lines for each cue.
    rating: int | None = None


def find_rival(rivals: Iterable[Rival[StyleT]], level: str | None) -> Rival[StyleT] | None:
    return next((rival for rival in rivals if rival.id == level), None)


def level_name(level: str) -> Text:
    return _LEVEL_NAMES.get(level) or verbatim(level.title())


def bot_name(
    rivals: Iterable[Rival[object]], level: str, full_strength: bool | None = None
) -> Text:
    """It stands alone. A sentence has one form for a rival, and one for "the {level} bot"."""
    rival = find_rival(rivals, level)
    name = rival.name if rival else _("{level} bot", level=level_name(level))
    return _("{rival} at full strength", rival=name) if full_strength else name

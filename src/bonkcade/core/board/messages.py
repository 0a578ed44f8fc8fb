"""What passes between a page and its session about rivals: the Play sheet and the result card."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.board.clocks import ClocksView, TimeControl
from bonkcade.core.board.rivals import Face
from bonkcade.core.codec import Message
from bonkcade.core.referee import Player
from bonkcade.core.screen import Listing


@dataclass(frozen=True, slots=True)
class StartGame(Message):
    """A new game against this bot, or with none, for two players."""

    rules: str
    near: Player
    opponent: str | None
    odds: bool = False  # The bot starts short of pieces.
    clock: TimeControl | None = None  # For two players.


@dataclass(frozen=True, slots=True)
class HandOver(Message):
    """This bot takes over the game on show."""

    near: Player
    opponent: str


@dataclass(frozen=True, slots=True)
class ResumeGame(Message):
    """Go on with one of the unfinished games. The one on the board waits in its place."""

    index: int


PlayCommand: TypeAlias = StartGame | HandOver | ResumeGame


@dataclass(frozen=True, slots=True)
class Said(Message):
    """A rival's remark."""

    name: str
    text: str


@dataclass(frozen=True, slots=True)
class CrownView:
    """One of a rival's three."""

    text: str
    won: bool


@dataclass(frozen=True, slots=True)
class RivalView:
    """A rung of the ladder."""

    id: str
    name: str
    about: str
    rating: int | None
    crowns: tuple[CrownView, ...]


@dataclass(frozen=True, slots=True)
class Offer:
    """A button that starts a game."""

    label: str
    start: StartGame
    main: bool = False


@dataclass(frozen=True, slots=True)
class RulesChoice:
    """One of the Play sheet's rule sets."""

    id: str
    label: str
    about: str
    offers_side: bool


@dataclass(frozen=True, slots=True)
class Aftermath:
    """The result card, beyond what happened on the board."""

    crowns: tuple[CrownView, ...]  # What this game won. Empty unless it beat a rival.
    says: str | None
    note: str | None
    offers: tuple[Offer, ...]


@dataclass(frozen=True, slots=True)
class PlayerView:
    """One of two people."""

    name: str
    face: str


@dataclass(frozen=True, slots=True)
class PlayView:
    """Whom you are playing, and whom you could."""

    rivals: tuple[RivalView, ...]
    seated: str | None  # The rival in the game on show.
    face: Face
    next: Offer | None  # The next rival to beat, if any is left.
    choices: tuple[RulesChoice, ...]
    sides: tuple[str, ...]
    rules: str
    near: Player
    can_start: bool
    can_hand_over: bool
    can_practise: bool
    keeps_position: bool  # A new game would start from a link's position.
    aftermath: Aftermath | None
    unfinished: tuple[Listing, ...] = ()
    clocks: ClocksView | None = None
    players: tuple[PlayerView, ...] = ()  # In a match, or with clocks. The first player's is first.

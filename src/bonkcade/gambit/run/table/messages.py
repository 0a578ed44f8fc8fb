"""What passes between Bonk Run's page and its mode. A square is its name, such as `c2`."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from bonkcade.core.arcade.messages import ShareCommand, ShareEvent
from bonkcade.core.board.messages import Said
from bonkcade.core.board.rivals import Face
from bonkcade.core.board.session import Tap
from bonkcade.core.codec import Message
from bonkcade.core.screen import Button
from bonkcade.core.session import (
    File,
    Notice,
    Spoken,
    Status,
    StorageChanged,
    StorageFailing,
    Tick,
    Wake,
)
from bonkcade.core.text import Text
from bonkcade.core.wardrobe.dresser import WardrobeCommand, WardrobeView
from bonkcade.core.wardrobe.things import Look
from bonkcade.gambit.run.rules.battle import Deed


@dataclass(frozen=True, slots=True)
class Pick(Tap):
    """Pick a piece up, look at one of theirs, or move there. None puts the piece down."""

    square: str | None


@dataclass(frozen=True, slots=True)
class Act(Message):
    """One of the run's actions, which was offered when the run had had `after` of them."""

    action: str
    after: int


@dataclass(frozen=True, slots=True)
class Consider(Message):
    """Ask who is to get this offer, from 1. None goes back to all three."""

    offer: int | None


@dataclass(frozen=True, slots=True)
class NewRun(Message):
    """A run in progress is kept."""

    level: int
    army: str


@dataclass(frozen=True, slots=True)
class DailyRun(Message):
    """Today's, which is the same for everyone."""


@dataclass(frozen=True, slots=True)
class Resume(Message):
    """Go back to an unfinished run."""

    id: str


@dataclass(frozen=True, slots=True)
class Export(Message):
    """Ask for the run as a file."""


RunCommand: TypeAlias = Pick | Act | Consider | NewRun | DailyRun | Resume | Export
Command: TypeAlias = (
    RunCommand | ShareCommand | WardrobeCommand | Tick | Wake | StorageChanged | StorageFailing
)


class Kind(StrEnum):
    PAWN = "pawn"
    KNIGHT = "knight"
    BISHOP = "bishop"
    ROOK = "rook"
    QUEEN = "queen"
    KING = "king"


@dataclass(frozen=True, slots=True)
class Figure:
    """How a piece looks, on the cake or off it."""

    id: int
    kind: Kind
    is_ours: bool
    gags: tuple[str, ...]
    face: int | None = None  # Only one with a name has its own.
    naps: int = 0
    is_iced: bool = False


@dataclass(frozen=True, slots=True)
class Happening:
    """A beat of a move, and when it is acted out."""

    deed: Deed
    piece: Figure | None
    origin: str
    target: str  # It may be off the cake, such as `c0`.
    gag: str | None
    at_ms: int
    ms: int


@dataclass(frozen=True, slots=True)
class Played(Message):
    """Either side's move. A `cheer` is written over the cake."""

    happenings: tuple[Happening, ...]
    ms: int
    cheer: Text | None
    points: int


@dataclass(frozen=True, slots=True)
class Served(Message):
    """Another cake is on the table."""


@dataclass(frozen=True, slots=True)
class Refused(Message):
    """A tap or a button did nothing."""

    text: Text


Event: TypeAlias = Played | Served | Refused | Said | ShareEvent | Notice | Spoken | File


class Danger(StrEnum):
    RISK = "risk"  # The piece that moved, or one that was safe, could then be lost.
    LOSS = "loss"  # The piece that moved will be.
    KING = "king"


@dataclass(frozen=True, slots=True)
class Option:
    """A square that the piece in hand can go for, and all that would happen."""

    square: str
    happenings: tuple[Happening, ...]
    text: Text
    wins: bool
    danger: Danger | None


@dataclass(frozen=True, slots=True)
class PieceView:
    """A piece on the cake."""

    figure: Figure
    square: str
    is_threatened: bool = False
    is_stuck: bool = False
    is_scared: bool = False


@dataclass(frozen=True, slots=True)
class Peel:
    """It trips the other side."""

    square: str
    is_ours: bool


@dataclass(frozen=True, slots=True)
class CakeView:
    """The battle as it stands."""

    size: int
    number: int  # Each battle's cake has a flavour of its own.
    squares: tuple[str, ...]  # Those that are left.
    pieces: tuple[PieceView, ...]
    peels: tuple[Peel, ...]
    eaten_now: tuple[str, ...]  # After the rival's next move.
    eaten_next: tuple[str, ...]
    marks: tuple[str, ...]
    last_move: tuple[str, ...]
    selected: str | None  # It may be one of theirs, whose `options` can only be looked at.
    options: tuple[Option, ...]
    asked: str | None  # The square that the question is about.
    labels: dict[str, Text]
    we_won: bool | None


@dataclass(frozen=True, slots=True)
class GagView:
    """A gag, in one picture and one line."""

    id: str
    name: Text
    line: Text
    is_ours: bool = True


@dataclass(frozen=True, slots=True)
class Note:
    """What is written beside the cake."""

    title: Text
    text: Text | None = None
    gags: tuple[GagView, ...] = ()
    buttons: tuple[Button, ...] = ()
    is_urgent: bool = False


@dataclass(frozen=True, slots=True)
class RivalView:
    """Who is across the cake."""

    id: str
    name: Text
    unfair: Text
    face: Face = Face.CALM
    is_thinking: bool = False


@dataclass(frozen=True, slots=True)
class Soldier:
    """A member of the army, off the cake."""

    figure: Figure
    name: Text
    about: Text
    is_lost: bool = False


@dataclass(frozen=True, slots=True)
class OfferView:
    """A gag or a remedy has a `picture`, and a recruit a `figure`."""

    kind: Text
    name: Text
    line: Text
    picture: str | None
    figure: Figure | None = None
    pairs: Text | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    """A card between battles: an offer, someone to give one to, or a rival with its prize."""

    button: Button
    offer: OfferView | None = None
    soldier: Soldier | None = None
    rival: RivalView | None = None
    army: tuple[Figure, ...] = ()
    army_told: Text | None = None
    remark: Text | None = None
    is_warning: bool = False


@dataclass(frozen=True, slots=True)
class CampView:
    """The sheet between battles."""

    title: Text
    ask: Text
    choices: tuple[Choice, ...]
    roster: tuple[Soldier, ...]
    held: OfferView | None = None  # What is being given.
    back: Button | None = None


@dataclass(frozen=True, slots=True)
class ResultView:
    """The card that ends a run."""

    title: Text
    story: Text
    score: Text
    news: tuple[Text, ...]
    rivals: tuple[RivalView, ...]
    roster: tuple[Soldier, ...]
    next: Button


@dataclass(frozen=True, slots=True)
class Start:
    """A level or an army to choose. One that is locked says how to open it."""

    id: str
    name: Text
    about: Text
    is_open: bool
    figures: tuple[Figure, ...] = ()


@dataclass(frozen=True, slots=True)
class MenuView:
    """The ways to another run."""

    levels: tuple[Start, ...] = ()
    armies: tuple[Start, ...] = ()
    level: int = 1
    army: str = ""
    daily: Button | None = None
    daily_about: Text | None = None
    unfinished: tuple[Button, ...] = ()
    give_up: Button | None = None
    rules: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class View:
    """All that Bonk Run's page shows."""

    mode: Status
    phase: str
    ending: str | None
    battle: int
    battles: int
    heading: Text
    score: int
    rival: RivalView
    pressure: Text
    calm_percent: int  # How much is left of the time before the eating.
    cake: CakeView
    note: Note
    look: Look
    legal_actions: tuple[str, ...] = ()
    camp: CampView | None = None
    result: ResultView | None = None
    menu: MenuView = field(default_factory=MenuView)
    wardrobe: WardrobeView = field(default_factory=WardrobeView)

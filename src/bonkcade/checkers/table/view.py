"""Everything that the page needs to draw the present."""

from dataclasses import dataclass

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side, Square
from bonkcade.checkers.table.table import LogLine, Mod
from bonkcade.checkers.tokens.setup import Setup
from bonkcade.core.board.results import ResultView
from bonkcade.core.board.tips import Tip
from bonkcade.core.screen import Button
from bonkcade.core.text import Text


@dataclass(frozen=True, slots=True)
class PieceView:
    """A piece on the board."""

    id: int
    side: Side
    king: bool
    square: Square


@dataclass(frozen=True, slots=True)
class Destination:
    """Where the piece in hand can go."""

    square: Square
    capture: bool


@dataclass(frozen=True, slots=True)
class BoardView:
    """The board and its marks."""

    bottom: Side
    pieces: tuple[PieceView, ...]
    pickable: tuple[Square, ...]
    urged: bool  # The pickable pieces need pointing out: a forced capture, or a power's targets.
    aiming: Power | None
    selected: Square | None
    destinations: tuple[Destination, ...]
    last_move: tuple[Square, ...]
    popped: tuple[Square, ...]
    hint: tuple[Square, ...]
    frozen: tuple[Side, ...]
    mods: tuple[Mod, ...]  # Oldest first.
    labels: tuple[Text, ...]  # For screen readers, square 1 first.


@dataclass(frozen=True, slots=True)
class PowerView:
    """A power's button or price tag."""

    power: Power
    name: Text
    blurb: Text
    advice: Text  # The blurb, or while it is being aimed, how to stop.
    cost: int
    available: bool
    armed: int  # Uses that are paid for and waiting, or 1 while it is being aimed.
    badge: Text


@dataclass(frozen=True, slots=True)
class SeatView:
    """A side's card."""

    side: Side
    label: Text
    name: Text
    avatar: str
    is_bot: bool
    is_near: bool
    is_frozen: bool
    to_move: bool
    has_bank: bool
    tokens: int
    goal: int | None  # The bot's bank fills toward its cheapest power.
    scheme: PowerView | None  # The bot can pay for it and may use it.
    captured: int  # Opposing pieces that have left the board.
    powers: tuple[PowerView, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    """One of the top bar's levels. Against most rivals, none is chosen."""

    button: Button
    chosen: bool


@dataclass(frozen=True, slots=True)
class CodesView:
    """The form that redeems codes."""

    placeholder: Text
    submit: Text
    locked: bool


@dataclass(frozen=True, slots=True)
class GuideSection:
    """A heading and its points in the rules dialog."""

    title: Text
    lines: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class View:
    """The whole page."""

    fen: str
    turn: Side
    person: Side  # Whose power buttons show.
    setup: Setup
    level: str  # A `Level`, or a rival's id.
    levels: tuple[Choice, ...]
    layout: str | None  # A class for `#game`.
    status_side: Side | None  # Whose chip the status shows.
    headline: Text
    prompt: Text
    urgent: bool  # The prompt is about a forced capture.
    tip: Tip | None  # It stands in for the prompt.
    powers_wait: bool  # A phone leaves them out until a new player has been told of tokens.
    stakes: Text | None  # What spending more tokens than this game has earned would cost.
    board: BoardView
    seats: dict[Side, SeatView]
    log: tuple[LogLine, ...]
    result: ResultView | None
    codes: CodesView | None
    cooldown_seconds: int
    undo: Button | None
    restore: Button | None
    avatars: tuple[str, ...]
    guide: tuple[GuideSection, ...]

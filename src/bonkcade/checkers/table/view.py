"""Everything that the page needs to draw the present."""

from dataclasses import dataclass

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side, Square
from bonkcade.checkers.table.table import Mod
from bonkcade.checkers.tokens.setup import Setup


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
    labels: tuple[str, ...]  # For screen readers, square 1 first.


@dataclass(frozen=True, slots=True)
class PowerView:
    """A power's button or price tag."""

    power: Power
    name: str
    blurb: str
    cost: int
    available: bool
    imminent: bool  # The bot can pay for it and may use it.
    armed: int  # Uses that are paid for and waiting, or 1 while it is being aimed.


@dataclass(frozen=True, slots=True)
class SeatView:
    """A side's card."""

    side: Side
    name: str
    avatar: str
    is_bot: bool
    to_move: bool
    tokens: int
    captured: int  # Opposing pieces that have left the board.
    powers: tuple[PowerView, ...]


@dataclass(frozen=True, slots=True)
class LogLine:
    """An entry of the move list."""

    side: Side
    number: int | None  # None for a power.
    text: str


@dataclass(frozen=True, slots=True)
class ResultView:
    """The win overlay."""

    winner: Side | None
    title: str
    reason: str
    summary: str
    celebrate: bool  # A person won.


@dataclass(frozen=True, slots=True)
class GuideSection:
    """A heading and its points in the rules dialog."""

    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class View:
    """The whole page."""

    fen: str
    turn: Side
    person: Side  # Whose power buttons show.
    setup: Setup
    level: str  # A `Level`, or a rival's id.
    headline: str
    prompt: str
    urgent: bool  # The prompt is about a forced capture.
    stakes: str | None  # What spending more tokens than this game has earned would cost.
    board: BoardView
    seats: dict[Side, SeatView]
    log: tuple[LogLine, ...]
    result: ResultView | None
    has_codes: bool
    cooldown_seconds: int
    can_undo: bool
    can_restore: bool
    avatars: tuple[str, ...]
    guide: tuple[GuideSection, ...]

"""Everything that the page needs to draw the present."""

from dataclasses import dataclass
from enum import StrEnum

from bonkcade.core.board.results import ResultView
from bonkcade.core.screen import Button
from bonkcade.core.text import NO_TEXT, Text
from bonkcade.gambit.rules.board import Kind, Side, Square
from bonkcade.gambit.rules.position import Outcome
from bonkcade.gambit.rules.variants import Rules


class Mood(StrEnum):
    PLAIN = "plain"
    WARNING = "warning"
    PARTY = "party"
    CINEMATIC = "cinematic"


@dataclass(frozen=True, slots=True)
class Caption:
    """The message box: what happened, and a joke about it."""

    text: Text
    quip: Text = NO_TEXT
    mood: Mood = Mood.PLAIN


class Feeling(StrEnum):
    HAPPY = "happy"
    WORRIED = "worried"  # Attacked.
    BEATEN = "beaten"  # Captured, or a mated king.


@dataclass(frozen=True, slots=True)
class Setup:
    """Who plays. `side` is the person's, when the bot or a friend by link has the other."""

    bot: bool
    side: Side
    level: str  # A `Level`, or a rival's id.


@dataclass(frozen=True, slots=True)
class PieceView:
    """A piece on the board, or on the plate."""

    id: int
    side: Side
    kind: Kind
    square: Square | None  # None on the plate.
    seat: int | None  # On the plate, its place among its side's losses.
    promoted: bool  # A tiny king, which wears a label.
    feeling: Feeling


@dataclass(frozen=True, slots=True)
class Destination:
    """Where the selected piece may go."""

    square: Square
    capture: bool


@dataclass(frozen=True, slots=True)
class BoardView:
    """The pieces and the marks."""

    pieces: tuple[PieceView, ...]
    pickable: tuple[Square, ...]
    selected: Square | None
    destinations: tuple[Destination, ...]
    last_move: tuple[Square, ...]
    check: Square | None  # The king of the side to move, if attacked. Under Goofy rules too.
    labels: tuple[Text, ...]  # Each square, for screen readers.
    arrow: tuple[Square, ...]  # A hint, a premove, or in a review the better move.


@dataclass(frozen=True, slots=True)
class LogLine:
    """One side's move."""

    number: int
    side: Side
    san: Text


@dataclass(frozen=True, slots=True)
class Lead:
    """Who is ahead in material, and by how many pawns' worth."""

    side: Side
    points: int
    text: Text


@dataclass(frozen=True, slots=True)
class Promotion:
    """Something that a pawn can become."""

    symbol: str
    button: Button


@dataclass(frozen=True, slots=True)
class View:
    """The whole table."""

    fen: str
    rules: Rules
    rules_text: Text
    setup: Setup
    own_side: Side | None  # Of a person who plays only one. The camera sits behind it.
    drags: Side | None  # Its pieces can be dragged before their turn has come.
    exercise: bool
    turn: Side
    turn_text: Text
    turn_side: Side | None  # Whose colours that is in.
    bot_thinking: bool
    outcome: Outcome | None
    board: BoardView
    promotions: tuple[Promotion, ...]  # Not empty while one must be chosen.
    message: Caption
    bonk_cam: bool
    dancing: bool
    fireworks: bool
    log: tuple[LogLine, ...]
    undo: Button
    undo_note: Text | None  # When it would bring back the game that this one replaced.
    hint: Button | None
    opening: str | None
    lead: Lead | None  # None while material is level.
    result: ResultView | None  # It waits for BONK CAM to end.

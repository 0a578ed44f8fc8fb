"""A position, its legal moves, and how a game ends."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import pairwise

from bonkcade.checkers.rules.board import (
    SQUARES,
    Direction,
    Piece,
    Side,
    Square,
    jumped_square,
    neighbour,
)
from bonkcade.checkers.rules.fen import parse_fen, write_fen
from bonkcade.core.text import _, pgettext

START_FEN = "B:W21-32:B1-12"
REPETITIONS_TO_DRAW = 3
QUIET_MOVES_TO_DRAW = 40  # For each side.


class IllegalMoveError(ValueError):
    """The move can't be played in this position."""


@dataclass(frozen=True, slots=True, order=True)
class Move:
    """A whole move: every square that the piece stands on, first to last."""

    path: tuple[Square, ...]

    @property
    def captures(self) -> tuple[Square, ...]:
        jumped = (jumped_square(origin, target) for origin, target in pairwise(self.path))
        return tuple(square for square in jumped if square is not None)

    def __str__(self) -> str:
        return ("x" if self.captures else "-").join(map(str, self.path))


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """The pieces and the side to move. Immutable and hashable."""

    turn: Side
    cells: tuple[Piece | None, ...]  # Square 1 first.

    @classmethod
    def start(cls) -> "Position":
        return cls.from_fen(START_FEN)

    @classmethod
    def from_fen(cls, text: str) -> "Position":
        """Raises `FenError`, which names the cause."""
        turn, pieces = parse_fen(text)
        return cls(turn, tuple(pieces.get(square) for square in SQUARES))

    def fen(self) -> str:
        return write_fen(self.turn, self.pieces())

    def __repr__(self) -> str:
        return f"Position.from_fen({self.fen()!r})"

    def piece_at(self, square: Square) -> Piece | None:
        return self.cells[square - 1] if square in SQUARES else None

    def pieces(self, side: Side | None = None) -> dict[Square, Piece]:
        """One side's pieces, or all of them, in order of square."""
        return {
            square: piece
            for square, piece in enumerate(self.cells, start=1)
            if piece and side in (None, piece.side)
        }

    def legal_moves(self) -> list[Move]:
        """Whole moves, sorted. If any capture exists, only captures."""
        movers = self.pieces(self.turn)
        paths = [
            path
            for square, piece in movers.items()
            for path in self._jumps(piece, (square,), taken=())
        ]
        if not paths:
            paths = [(square, target) for square in movers for target in self.steps_from(square)]
        return [Move(path) for path in sorted(paths)]

    def can_move(self) -> bool:
        return any(map(self.steps_from, self.pieces(self.turn))) or bool(self.legal_moves())

    def steps_from(self, square: Square) -> list[Square]:
        """Where the piece on `square` could step without capturing, whoever's turn it is."""
        piece = self.piece_at(square)
        ways = _ways(piece.directions, square) if piece else ()
        return [target for target, _beyond in ways if not self.cells[target - 1]]

    def play(self, move: Move | str) -> "Position":
        """The position after a legal move, given as a `Move` or as its text."""
        return self.after(self.find_move(move))

    def after(self, move: Move) -> "Position":
        """The move isn't checked."""
        return self.along(move.path).with_turn(self.turn.other)

    def find_move(self, move: Move | str) -> Move:
        legal = self.legal_moves()
        for candidate in legal:
            if move == (str(candidate) if isinstance(move, str) else candidate):
                return candidate
        choices = ", ".join(map(str, legal)) or pgettext("legal moves", "none")
        values = {"move": str(move), "fen": self.fen(), "legal": choices}
        raise IllegalMoveError(_("{move} is not legal in {fen}; legal moves: {legal}", **values))

    def along(self, path: tuple[Square, ...]) -> "Position":
        """The board after a piece travels `path`, unchecked, with the same side to move."""
        cells = list(self.cells)
        piece = cells[path[0] - 1]
        for square in (path[0], *Move(path).captures):
            cells[square - 1] = None
        crowned = piece and piece.is_crowned_on(path[-1])
        cells[path[-1] - 1] = replace(piece, king=True) if piece and crowned else piece
        return Position(self.turn, tuple(cells))

    def without(self, square: Square) -> "Position":
        return Position(self.turn, (*self.cells[: square - 1], None, *self.cells[square:]))

    def with_turn(self, turn: Side) -> "Position":
        return Position(turn, self.cells)

    def _jumps(
        self, piece: Piece, path: tuple[Square, ...], taken: tuple[Square, ...]
    ) -> Iterator[tuple[Square, ...]]:
        # A man stays a man until its move is over, so reaching the far row ends the chain.
        finished = bool(taken)
        for over, target in _ways(piece.directions, path[-1]):
            victim = self.cells[over - 1]
            if not victim or victim.side is piece.side or over in taken:
                continue
            if target and (target == path[0] or not self.cells[target - 1]):
                finished = False
                yield from self._jumps(piece, (*path, target), (*taken, over))
        if finished:
            yield path


class Ending(StrEnum):
    NO_PIECES = "no_pieces"
    NO_MOVES = "no_moves"
    REPETITION = "repetition"
    NO_PROGRESS = "no_progress"
    RESIGNED = "resigned"  # From here on, they happen off the board.
    AGREED = "agreed"
    ABANDONED = "abandoned"
    FLAGGED = "flagged"
    ABORTED = "aborted"


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished game's result."""

    winner: Side | None  # None is a draw.
    ending: Ending


def outcome_of(history: Sequence[Position]) -> Outcome | None:
    """`history` holds each turn's position since the last capture or man's move, up to now."""
    *earlier, position = history
    for side in Side:
        if not position.pieces(side):
            return Outcome(side.other, Ending.NO_PIECES)
    if not position.can_move():
        return Outcome(position.turn.other, Ending.NO_MOVES)
    if history.count(position) >= REPETITIONS_TO_DRAW:
        return Outcome(None, Ending.REPETITION)
    quiet_moves = min(sum(past.turn is side for past in earlier) for side in Side)
    return Outcome(None, Ending.NO_PROGRESS) if quiet_moves >= QUIET_MOVES_TO_DRAW else None


@cache
def _ways(
    directions: tuple[Direction, ...], square: Square
) -> tuple[tuple[Square, Square | None], ...]:
    """Each neighbour, in order of square, and what lies beyond it."""
    near = ((at, way) for way in directions if (at := neighbour(square, way)))
    return tuple((at, neighbour(at, way)) for at, way in sorted(near))

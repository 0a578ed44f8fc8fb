"""A position, the moves that lead from it, and how a game ends. Draws need no claim."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from bonkcade.core.text import _
from bonkcade.gambit.rules import board as packed
from bonkcade.gambit.rules import variants
from bonkcade.gambit.rules.board import EN_PASSANT, SQUARE_NAMES, TURN, Board, Move, Side, Square
from bonkcade.gambit.rules.moves import is_attacked
from bonkcade.gambit.rules.notation import parse_fen, write_fen, write_san
from bonkcade.gambit.rules.variants import ChessVariant, Rules, legal_among, variant_named

REPETITIONS_TO_DRAW = 3
QUIET_PLIES_TO_DRAW = 100


class IllegalMoveError(ValueError):
    pass


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    board: Board  # Equal boards are the same position, as far as repetition goes.
    quiet_plies: int  # Since the last capture or pawn's move.
    number: int  # Of the move being played. It goes up after Black's.

    @classmethod
    def start(cls, rules: str = Rules.CLASSIC) -> "Position":
        return _start(variant_named(rules).id)

    @classmethod
    def from_fen(cls, text: str, rules: str = Rules.CLASSIC) -> "Position":
        """Raises `FenError`, which names the cause."""
        board, quiet_plies, number = parse_fen(text, variant_named(rules))
        return cls(_without_idle_en_passant(board), quiet_plies, number)

    def fen(self) -> str:
        """It names an en passant square only when the capture is legal."""
        return write_fen(self.board, self.quiet_plies, self.number)

    def __repr__(self) -> str:
        return f"Position.from_fen({self.fen()!r}, rules={self.variant.id!r})"

    @property
    def rules(self) -> Rules:
        return Rules(self.variant.id)

    @property
    def variant(self) -> ChessVariant:
        return variants.variant_of(self.board)

    @property
    def turn(self) -> Side:
        return Side.BLACK if self.board[TURN] else Side.WHITE

    def piece_at(self, square: Square) -> packed.Piece | None:
        return packed.PIECES.get(self.board[square])

    def pieces(self) -> dict[Square, packed.Piece]:
        return {
            square: packed.PIECES[code] for square, code in enumerate(self.board[:TURN]) if code
        }

    def king(self, side: Side) -> Square | None:
        """None once it has been taken."""
        square = self.board.find(packed.COLOURS[side] | packed.KING, 0, TURN)
        return square if square >= 0 else None

    def is_attacked(self, square: Square, by: Side) -> bool:
        return is_attacked(self.board, square, packed.COLOURS[by])

    def is_check(self) -> bool:
        """Never, under Goofy rules."""
        return self.variant.is_check(self.board)

    def legal_moves(self) -> list[Move]:
        """Sorted by their text. A draw by repetition, fifty moves or material removes none."""
        return sorted(map(packed.to_move, variants.legal_steps(self.board)), key=str)

    def find_move(self, move: Move | str) -> Move:
        """The legal move with this text. A promotion needs no letter if there is no choice."""
        text = str(move).strip().lower()
        from_there = legal_among(
            self.board, lambda step: SQUARE_NAMES[step[0]] + SQUARE_NAMES[step[1]] == text[:4]
        )
        choices = list(map(packed.to_move, from_there))
        for legal in choices:
            if str(legal) == text or (len(choices), len(text)) == (1, 4):
                return legal
        shown, fen = repr(text[:12]), self.fen()
        raise IllegalMoveError(_("{move} is not a legal move in {fen}", move=shown, fen=fen))

    def play(self, move: Move | str) -> "Position":
        """Raises `IllegalMoveError`."""
        return self.after(packed.to_step(self.find_move(move)))

    def after(self, step: packed.Step) -> "Position":
        """The step isn't checked."""
        origin, target = step[:2]
        progress = self.board[target] or self.board[origin] & packed.KIND_BITS == packed.PAWN
        return Position(
            _without_idle_en_passant(packed.after(self.board, step)),
            0 if progress else self.quiet_plies + 1,
            self.number + (self.turn is Side.BLACK),
        )

    def san(self, move: Move | str) -> str:
        """The move as a score sheet has it: `Nbd7`, `exd8=Q+`, `O-O`."""
        return write_san(self.board, packed.to_step(self.find_move(move)))


class Ending(StrEnum):
    KING_TAKEN = "king_taken"
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    INSUFFICIENT_MATERIAL = "insufficient_material"
    REPETITION = "repetition"
    FIFTY_MOVES = "fifty_moves"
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


def outcome_of(position: Position, history: Iterable[Position] = ()) -> Outcome | None:
    """None while the game goes on. `history` holds the earlier positions."""
    if position.king(position.turn) is None:
        return Outcome(position.turn.other, Ending.KING_TAKEN)
    if not variants.can_move(position.board):
        if position.is_check():
            return Outcome(position.turn.other, Ending.CHECKMATE)
        return Outcome(None, Ending.STALEMATE)
    if position.variant.is_dead(position.board):
        return Outcome(None, Ending.INSUFFICIENT_MATERIAL)
    if 1 + sum(past.board == position.board for past in history) >= REPETITIONS_TO_DRAW:
        return Outcome(None, Ending.REPETITION)
    if position.quiet_plies >= QUIET_PLIES_TO_DRAW:
        return Outcome(None, Ending.FIFTY_MOVES)
    return None


@cache
def _start(rules: str) -> Position:
    return Position.from_fen(variant_named(rules).start, rules)


def _without_idle_en_passant(board: Board) -> Board:
    """A capture that can't be made doesn't make a position different."""
    if not board[EN_PASSANT] or any(
        legal_among(
            board,
            lambda step: (
                step[1] == board[EN_PASSANT] and board[step[0]] == board[TURN] | packed.PAWN
            ),
        )
    ):
        return board
    return board[:EN_PASSANT] + bytes(1) + board[EN_PASSANT + 1 :]

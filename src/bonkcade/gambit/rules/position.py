"""A position, and the moves that lead from it."""

from dataclasses import dataclass

from bonkcade.gambit.rules import board as packed
from bonkcade.gambit.rules.board import CLASSIC, COLOURS, EN_PASSANT, PAWN, PIECES, TURN, Board
from bonkcade.gambit.rules.fen import START_FEN, parse_fen, write_fen
from bonkcade.gambit.rules.moves import in_check, is_attacked, legal_among, legal_steps
from bonkcade.gambit.rules.pieces import SQUARE_NAMES, Move, Piece, Rules, Side, Square, parse_rules
from bonkcade.gambit.rules.san import write_san


class IllegalMoveError(ValueError):
    pass


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    board: Board  # Equal boards are the same position, as far as repetition goes.
    quiet_plies: int  # Since the last capture or pawn's move.
    number: int  # Of the move being played. It goes up after Black's.

    @classmethod
    def start(cls, rules: str = Rules.CLASSIC) -> "Position":
        return cls.from_fen(START_FEN, rules)

    @classmethod
    def from_fen(cls, text: str, rules: str = Rules.CLASSIC) -> "Position":
        """Raises `FenError`, which names the cause."""
        board, quiet_plies, number = parse_fen(text, parse_rules(rules))
        return cls(_without_idle_en_passant(board), quiet_plies, number)

    def fen(self) -> str:
        """It names an en passant square only when the capture is legal."""
        return write_fen(self.board, self.quiet_plies, self.number)

    def __repr__(self) -> str:
        return f"Position.from_fen({self.fen()!r}, rules={self.rules.value!r})"

    @property
    def rules(self) -> Rules:
        return Rules.CLASSIC if self.board[CLASSIC] else Rules.GOOFY

    @property
    def turn(self) -> Side:
        return Side.BLACK if self.board[TURN] else Side.WHITE

    def piece_at(self, square: Square) -> Piece | None:
        return PIECES.get(self.board[square])

    def pieces(self) -> dict[Square, Piece]:
        return {square: PIECES[code] for square, code in enumerate(self.board[:TURN]) if code}

    def king(self, side: Side) -> Square | None:
        """None once it has been taken."""
        square = self.board.find(COLOURS[side] | packed.KING, 0, TURN)
        return square if square >= 0 else None

    def is_attacked(self, square: Square, by: Side) -> bool:
        return is_attacked(self.board, square, COLOURS[by])

    def is_check(self) -> bool:
        """Never, under Goofy rules."""
        return self.rules is Rules.CLASSIC and in_check(self.board, self.board[TURN])

    def legal_moves(self) -> list[Move]:
        """Sorted by their text. A draw by repetition, fifty moves or material removes none."""
        return sorted(map(packed.to_move, legal_steps(self.board)), key=str)

    def find_move(self, move: Move | str) -> Move:
        """The legal move with this text. Under Goofy rules a promotion needs no letter."""
        text = str(move).strip().lower()
        spellings = (text, f"{text}k")
        from_there = legal_among(
            self.board, lambda step: SQUARE_NAMES[step[0]] + SQUARE_NAMES[step[1]] == text[:4]
        )
        for legal in map(packed.to_move, from_there):
            if str(legal) in spellings:
                return legal
        raise IllegalMoveError(f"{text[:12]!r} is not a legal move in {self.fen()}")

    def play(self, move: Move | str) -> "Position":
        """Raises `IllegalMoveError`."""
        return self.after(packed.to_step(self.find_move(move)))

    def after(self, step: packed.Step) -> "Position":
        """The step isn't checked."""
        origin, target, _ = step
        progress = self.board[target] or self.board[origin] & packed.KIND_BITS == PAWN
        return Position(
            _without_idle_en_passant(packed.after(self.board, step)),
            0 if progress else self.quiet_plies + 1,
            self.number + (self.turn is Side.BLACK),
        )

    def san(self, move: Move | str) -> str:
        """The move as a score sheet has it: `Nbd7`, `exd8=Q+`, `O-O`."""
        return write_san(self.board, packed.to_step(self.find_move(move)))


def _without_idle_en_passant(board: Board) -> Board:
    """A capture that can't be made doesn't make a position different."""
    if not board[EN_PASSANT] or any(
        legal_among(
            board,
            lambda step: step[1] == board[EN_PASSANT] and board[step[0]] == board[TURN] | PAWN,
        )
    ):
        return board
    return board[:EN_PASSANT] + bytes(1) + board[EN_PASSANT + 1 :]

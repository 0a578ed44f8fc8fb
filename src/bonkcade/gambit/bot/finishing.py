"""Won endings. A bot that finishes them puts its tastes aside, and looks as far as it can."""

from bonkcade.gambit.bot.threats import VALUES
from bonkcade.gambit.rules.board import BLACK, KIND_BITS, KNIGHT, PAWN, ROOK, TURN, Board

_WINNING_LEAD = VALUES[KNIGHT] - VALUES[PAWN] - 10


def is_won_ending(board: Board) -> bool:
    """The mover is about a piece ahead, and the other side has at most one beside its pawns."""
    own, foe = (_material(board, colour) for colour in (board[TURN], board[TURN] ^ BLACK))
    officers = foe - VALUES[PAWN] * board.count(board[TURN] ^ BLACK | PAWN, 0, TURN)
    return own - foe >= _WINNING_LEAD and officers <= VALUES[ROOK]


def _material(board: Board, colour: int) -> int:
    return sum(VALUES[code & KIND_BITS] for code in board[:TURN] if code & BLACK == colour)

"""Standard algebraic notation. A tiny king is a `K`, and taking the king is marked as mate."""

from bonkcade.gambit.rules.board import (
    CLASSIC,
    KIND_BITS,
    KINDS,
    KING,
    PAWN,
    TURN,
    Board,
    Step,
    after,
)
from bonkcade.gambit.rules.moves import can_move, in_check, legal_among
from bonkcade.gambit.rules.pieces import SQUARE_NAMES, Square


def write_san(board: Board, step: Step) -> str:
    return _action(board, step) + _effect(after(board, step))


def _action(board: Board, step: Step) -> str:
    origin, target, promotion = step
    kind, name = board[origin] & KIND_BITS, SQUARE_NAMES[target]
    if kind == KING and abs(target - origin) == 2:
        return "O-O" if target > origin else "O-O-O"
    if kind == PAWN:
        capture = f"{SQUARE_NAMES[origin][0]}x" if origin % 8 != target % 8 else ""
        return capture + name + (f"={KINDS[promotion].letter}" if promotion else "")
    capture = "x" if board[target] else ""
    return _letter(board, origin) + _which(board, origin, target) + capture + name


def _which(board: Board, origin: Square, target: Square) -> str:
    """As much of the origin as tells the piece from its rivals."""
    if board.count(board[origin], 0, TURN) == 1 and _letter(board, origin) != "K":
        return ""
    rivals = [
        SQUARE_NAMES[other]
        for other, _, _ in legal_among(board, lambda step: step[1] == target)
        if other != origin and _letter(board, other) == _letter(board, origin)
    ]
    name = SQUARE_NAMES[origin]
    if not rivals:
        return ""
    return next((part for part in name if all(part not in rival for rival in rivals)), name)


def _effect(board: Board) -> str:
    if not board[CLASSIC]:
        return "" if board[TURN] | KING in board[:TURN] else "#"
    if not in_check(board, board[TURN]):
        return ""
    return "+" if can_move(board) else "#"


def _letter(board: Board, square: Square) -> str:
    return KINDS[board[square] & KIND_BITS].letter

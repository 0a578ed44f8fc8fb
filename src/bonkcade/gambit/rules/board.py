"""A position packed into bytes: quick to copy and to hash, for the rules and the search alike.

Bytes 0 to 63 are the squares. Each holds 0, or a colour plus a piece code. The four bytes after
them hold the colour to move, the castling rights, the en passant square (0 for none), and 1 for
Classic rules or 0 for Goofy.
"""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.gambit.rules.pieces import Kind, Move, Piece, Side, Square

Board: TypeAlias = bytes
Step: TypeAlias = tuple[Square, Square, int]  # Origin, target, and a promotion's code or 0.

TURN, CASTLING, EN_PASSANT, CLASSIC = range(64, 68)

WHITE, BLACK = 0, 8
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, TINY_KING = range(1, 8)
KIND_BITS = 7

COLOURS = {Side.WHITE: WHITE, Side.BLACK: BLACK}
CODES = {kind: code for code, kind in enumerate(Kind, PAWN)}
KINDS = {code: kind for kind, code in CODES.items()}
PIECES = {COLOURS[side] | CODES[kind]: Piece(side, kind) for side in Side for kind in Kind}


@dataclass(frozen=True, slots=True)
class Castle:
    letter: str  # In a FEN.
    right: int  # Its bit in the castling byte.
    colour: int
    king: Square
    king_to: Square
    rook: Square
    rook_to: Square


CASTLES = (
    Castle("K", 1, WHITE, king=4, king_to=6, rook=7, rook_to=5),
    Castle("Q", 2, WHITE, king=4, king_to=2, rook=0, rook_to=3),
    Castle("k", 4, BLACK, king=60, king_to=62, rook=63, rook_to=61),
    Castle("q", 8, BLACK, king=60, king_to=58, rook=56, rook_to=59),
)
CASTLE_TO = {castle.king_to: castle for castle in CASTLES}

# The castling rights that survive a move from or to each square.
_RIGHTS_KEPT = [
    sum(castle.right for castle in CASTLES if square not in (castle.king, castle.rook))
    for square in range(64)
]


def after(board: Board, step: Step) -> Board:
    """The board after a step, which isn't checked."""
    origin, target, promotion = step
    cells = bytearray(board)
    piece, colour = board[origin], board[TURN]
    cells[origin] = cells[EN_PASSANT] = 0
    cells[target] = colour | promotion if promotion else piece
    cells[TURN] = colour ^ BLACK
    if piece == colour | PAWN:
        if target - origin in (16, -16):
            beside = board[max(target - 1, target & 56) : min(target + 1, target | 7) + 1]
            if board[CLASSIC] and piece ^ BLACK in beside:
                cells[EN_PASSANT] = (origin + target) // 2
        elif target and target == board[EN_PASSANT]:
            cells[passed_pawn(target)] = 0
    elif board[CASTLING] and piece == colour | KING and target - origin in (2, -2):
        castle = CASTLE_TO[target]
        cells[castle.rook], cells[castle.rook_to] = 0, colour | ROOK
    if board[CASTLING]:
        cells[CASTLING] &= _RIGHTS_KEPT[origin] & _RIGHTS_KEPT[target]
    return bytes(cells)


def passed_pawn(en_passant: Square) -> Square:
    """Where the pawn stands that has just passed over this square."""
    return en_passant ^ 8


def to_move(step: Step) -> Move:
    origin, target, promotion = step
    return Move(origin, target, KINDS.get(promotion))


def to_step(move: Move) -> Step:
    return move.origin, move.target, CODES[move.promotion] if move.promotion else 0

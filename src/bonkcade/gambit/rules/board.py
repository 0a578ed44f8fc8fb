"""Sides, pieces, squares and moves, and a position packed into bytes.

A packed board is quick to copy and to hash, for the rules and the search alike. Bytes 0 to 63 are
the squares. Each holds 0, or a colour plus a piece code. The five bytes after them hold the colour
to move, the castling rights, the en passant square (0 for none), 1 if pawns may be taken en
passant, and the variant's place in `VARIANTS`.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

Square: TypeAlias = int  # 0 is a1, 7 is h1 and 63 is h8.
Board: TypeAlias = bytes
Step: TypeAlias = tuple[Square, Square, int]  # Origin, target, and a promotion's code or 0.

FILES = "abcdefgh"
SQUARE_NAMES = tuple(f"{file}{rank}" for rank in range(1, 9) for file in FILES)


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def other(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE


class Kind(StrEnum):
    PAWN = "pawn"
    KNIGHT = "knight"
    BISHOP = "bishop"
    ROOK = "rook"
    QUEEN = "queen"
    KING = "king"
    TINY_KING = "tiny_king"  # A promoted pawn, under Goofy rules.

    @property
    def letter(self) -> str:
        return "N" if self is Kind.KNIGHT else "K" if self is Kind.TINY_KING else self.name[0]


@dataclass(frozen=True, slots=True)
class Piece:
    side: Side
    kind: Kind


@dataclass(frozen=True, slots=True)
class Move:
    """Castling is the king's two-square move. As text it is UCI: `e2e4`, `e7e8q`."""

    origin: Square
    target: Square
    promotion: Kind | None = None

    def __str__(self) -> str:
        promotion = self.promotion.letter.lower() if self.promotion else ""
        return SQUARE_NAMES[self.origin] + SQUARE_NAMES[self.target] + promotion


TURN, CASTLING, EN_PASSANT, HAS_EN_PASSANT, VARIANT = range(64, 69)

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
RIGHTS_KEPT = tuple(
    sum(castle.right for castle in CASTLES if square not in (castle.king, castle.rook))
    for square in range(64)
)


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
            if board[HAS_EN_PASSANT] and piece ^ BLACK in beside:
                cells[EN_PASSANT] = (origin + target) // 2
        elif target and target == board[EN_PASSANT]:
            cells[passed_pawn(target)] = 0
    elif board[CASTLING] and piece == colour | KING and target - origin in (2, -2):
        castle = CASTLE_TO[target]
        cells[castle.rook], cells[castle.rook_to] = 0, colour | ROOK
    if board[CASTLING]:
        cells[CASTLING] &= RIGHTS_KEPT[origin] & RIGHTS_KEPT[target]
    return bytes(cells)


def passed_pawn(en_passant: Square) -> Square:
    """Where the pawn stands that has just passed over this square."""
    return en_passant ^ 8


def to_move(step: Step) -> Move:
    origin, target, promotion = step
    return Move(origin, target, KINDS.get(promotion))


def to_step(move: Move) -> Step:
    return move.origin, move.target, CODES[move.promotion] if move.promotion else 0


def is_light(square: Square) -> bool:
    return (square + square // 8) % 2 == 1

"""The squares that a piece attacks, as sets of bits. A side is 0 for White and 1 for Black."""

from bonkcade.core.kernel.memory import ALL_BITS, BIT, Bits
from bonkcade.gambit.rules.board import BISHOP, BLACK, KING, KNIGHT, QUEEN, ROOK, WHITE
from bonkcade.gambit.rules.moves import HOPS, PAWN_TAKES, RAYS

FILE_A = sum(BIT[::8])
FILE_H = FILE_A << 7
RANK_1 = sum(BIT[:8])
LAST_RANKS = RANK_1 | RANK_1 << 56
LIGHT_SQUARES = sum(BIT[at] for at in range(64) if (at + at // 8) % 2)


def _set_of(squares: list[int]) -> Bits:
    return sum(BIT[square] for square in squares)


def _ray(square: int, step: int) -> Bits:
    return sum(_set_of(ray) for ray in RAYS[QUEEN][square] if ray[0] - square == step)


KNIGHT_REACH = tuple(map(_set_of, HOPS[KNIGHT]))
KING_REACH = tuple(map(_set_of, HOPS[KING]))
PAWN_REACH = tuple(map(_set_of, PAWN_TAKES[WHITE] + PAWN_TAKES[BLACK]))  # By side, then square.

_RANK, _FILE, _RISING, _FALLING = range(4)
# For each square and each of those lines, the half above it and the half below.
_ABOVE = tuple(_ray(square, step) for square in range(64) for step in (1, 8, 9, 7))
_BELOW = tuple(_ray(square, -step) for square in range(64) for step in (1, 8, 9, 7))


def diagonals(square: int, occupied: Bits) -> Bits:
    return _along(4 * square + _RISING, occupied) | _along(4 * square + _FALLING, occupied)


def straights(square: int, occupied: Bits) -> Bits:
    return _along(4 * square + _RANK, occupied) | _along(4 * square + _FILE, occupied)


def reach(kind: int, square: int, occupied: Bits) -> Bits:
    """For any piece but a pawn."""
    if kind == KNIGHT:
        return KNIGHT_REACH[square]
    if kind == BISHOP:
        return diagonals(square, occupied)
    if kind == ROOK:
        return straights(square, occupied)
    if kind == QUEEN:
        return diagonals(square, occupied) | straights(square, occupied)
    return KING_REACH[square]


def ahead(side: int, squares: Bits) -> Bits:
    return squares >> 8 if side else squares << 8 & ALL_BITS


def _along(line: int, occupied: Bits) -> Bits:
    """Taking the nearest blocker below from those above flips every bit up to the nearest above."""
    nearest_below = BIT[(occupied & _BELOW[line] | 1).bit_length() - 1]
    above = occupied & _ABOVE[line]
    return (above ^ above - nearest_below) & (_ABOVE[line] | _BELOW[line])

"""Sets of squares as 64-bit numbers. Bit 0 is a1."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeAlias

from bonkcade.core.weights import Memo
from bonkcade.gambit.rules.board import BLACK, KIND_BITS, KING, TURN, Board, Square
from bonkcade.gambit.rules.moves import HOPS, RAYS

Squares: TypeAlias = int

ALL = (1 << 64) - 1
BIT = [1 << square for square in range(64)]
FILES = [0x0101010101010101 << file for file in range(8)]
RANKS = [0xFF << 8 * rank for rank in range(8)]
DISTANCE = [[max(abs(a % 8 - b % 8), abs(a // 8 - b // 8)) for b in range(64)] for a in range(64)]

_NOT_A, _NOT_H = ALL ^ FILES[0], ALL ^ FILES[7]
_REMEMBERED = 1024  # Patterns of blockers, for each piece and square.


def as_set(squares: Iterable[Square]) -> Squares:
    return sum(BIT[square] for square in squares)


def members(squares: Squares) -> Iterator[Square]:
    while squares:
        square = squares.bit_length() - 1
        squares ^= BIT[square]
        yield square


def finder(wanted: Callable[[int], object]) -> Callable[[Board], Squares]:
    """Gives a function that finds the squares whose code is wanted."""
    digits = bytes(b"01"[bool(code & KIND_BITS and wanted(code))] for code in range(256))
    return lambda board: int(board[TURN - 1 :: -1].translate(digits), 2)


_whites, _blacks = finder(lambda code: code < BLACK), finder(lambda code: code & BLACK)


def armies(board: Board) -> tuple[Squares, Squares]:
    """The mover's pieces, and the other side's."""
    return (_blacks(board), _whites(board)) if board[TURN] else (_whites(board), _blacks(board))


def beside(squares: Squares) -> Squares:
    return (squares & _NOT_A) >> 1 | (squares & _NOT_H) << 1


def ahead(squares: Squares, colour: int) -> Squares:
    return squares >> 8 if colour else squares << 8 & ALL


def _slide(rays: list[list[Square]], blockers: Squares) -> Squares:
    reached = 0
    for ray in rays:
        for square in ray:
            reached |= BIT[square]
            if blockers & BIT[square]:
                break
    return reached


def _attacks(kind: int, square: Square) -> tuple[Squares, dict[Squares, Squares]]:
    if kind in HOPS:
        return 0, {0: as_set(HOPS[kind][square])}
    rays = RAYS[kind][square]
    return as_set(at for ray in rays for at in ray[:-1]), Memo(partial(_slide, rays), _REMEMBERED)


# For each kind and square: where a piece could block it, and its attacks for each set of blockers.
ATTACKS = {kind: [_attacks(kind, square) for square in range(64)] for kind in (*HOPS, *RAYS)}
KING_REACH = [reached[0] for _, reached in ATTACKS[KING]]

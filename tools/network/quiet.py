"""Picks out the positions where nothing can be won at once. A search settles only in those.

Stockfish's line doesn't tell: it leaves a capture out if its table already has the score.
"""

from functools import reduce
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bonkcade.gambit.kernel.attacks import FILE_A, FILE_H
from bonkcade.gambit.rules.board import BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, TINY_KING

Sets: TypeAlias = NDArray[np.uint64]  # A set of squares for each position.

_STRAIGHT, _DIAGONAL = ((0, 1), (1, 0), (0, -1), (-1, 0)), ((1, 1), (-1, 1), (1, -1), (-1, -1))


def are_quiet(cells: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """White is to move. It attacks nothing that is unguarded, or dearer than the attacker."""
    sets = _sets(cells)
    own, foe = sets[:BLACK], sets[BLACK:]
    pawns, minors, rooks, others = _attacks(own, sets[0], 1)
    guarded = reduce(np.bitwise_or, _attacks(foe, sets[0], -1))
    loose = reduce(np.bitwise_or, foe) & ~guarded & (pawns | minors | rooks | others)
    dearer = pawns & (foe[KNIGHT] | foe[BISHOP]) | (pawns | minors) & foe[ROOK]
    return np.asarray((loose | dearer | (pawns | minors | rooks) & foe[QUEEN]) == 0)


def gives_check(cells: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """White does."""
    sets = _sets(cells)
    return np.asarray(reduce(np.bitwise_or, _attacks(sets, sets[0], 1)) & sets[BLACK | KING] != 0)


def _sets(cells: NDArray[np.uint8]) -> list[Sets]:
    """By piece code."""
    return [np.packbits(cells == code, 1, "little").view("<u8")[:, 0] for code in range(16)]


def _attacks(pieces: list[Sets], empty: Sets, up: int) -> list[Sets]:
    """By pawns, by minor pieces, by rooks, and by the queen and the kings."""
    pawns = _step(pieces[PAWN], 1, up) | _step(pieces[PAWN], -1, up)
    minors, others = _slide(pieces[BISHOP], empty, _DIAGONAL), np.zeros_like(empty)
    for right, rise in _DIAGONAL:
        leapt = _step(pieces[KNIGHT], right, rise)
        minors |= _step(leapt, right, 0) | _step(leapt, 0, rise)
    for way in _STRAIGHT + _DIAGONAL:
        others |= _step(pieces[KING] | pieces[TINY_KING], *way)
    others |= _slide(pieces[QUEEN], empty, _STRAIGHT + _DIAGONAL)
    return [pawns, minors, _slide(pieces[ROOK], empty, _STRAIGHT), others]


def _slide(pieces: Sets, empty: Sets, ways: tuple[tuple[int, int], ...]) -> Sets:
    reached = np.zeros_like(pieces)
    for way in ways:
        front = pieces
        for _ in range(7):
            front = _step(front, *way)
            reached |= front
            front &= empty
    return reached


def _step(squares: Sets, right: int, up: int) -> Sets:
    staying = squares & ~np.uint64({1: FILE_H, 0: 0, -1: FILE_A}[right])
    shift = 8 * up + right
    return staying << np.uint64(shift) if shift > 0 else staying >> np.uint64(-shift)

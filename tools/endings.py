"""Solves every checkers position of up to four pieces, and writes Master's table of them."""

import zlib
from array import array
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bonkcade.checkers.bot.bitboard import (
    Bitboards,
    after_captures,
    after_steps,
)
from bonkcade.checkers.bot.search import ENDINGS
from bonkcade.checkers.kernel.endings import BLOCKS, COUNT, number_of
from bonkcade.checkers.kernel.layout import BLACK_HOME, RED_HOME, bit
from bonkcade.checkers.rules.board import SQUARES
from bonkcade.core import loader

_NO_PIECES, _NO_MOVES = COUNT, COUNT + 1  # Stand-ins for what follows a last capture, and nothing.


def sides(count: int, crowning_row: int) -> Iterator[tuple[int, int]]:
    """A side's pieces, and those of them that are kings."""
    men = [(bit(square), 0) for square in SQUARES if not bit(square) & crowning_row]
    for pieces in combinations([*men, *((bit(square), bit(square)) for square in SQUARES)], count):
        squares, kings = map(sum, zip(*pieces, strict=True))
        if len({square for square, _ in pieces}) == count:
            yield squares, kings


def positions() -> Iterator[Bitboards]:
    for owns, foes in BLOCKS:
        others = list(sides(foes, RED_HOME))
        for own, kings in sides(owns, BLACK_HOME):
            yield from ((own, foe, kings | more, True) for foe, more in others if not own & foe)


def solve() -> tuple[NDArray[np.int8], NDArray[np.int32]]:
    """Each number's result for the mover, from -1 to 1, and the numbers with no capture to make."""
    numbers, quiet, starts, replies = (array("i") for _ in range(4))
    for bits in positions():
        numbers.append(number_of(*bits))
        starts.append(len(replies))
        captures = after_captures(bits)
        following = captures or after_steps(bits)
        replies.extend([number_of(*r) if r[0] else _NO_PIECES for r in following] or [_NO_MOVES])
        if not captures:
            quiet.append(numbers[-1])
    results = np.zeros(COUNT + 2, np.int8)
    results[[_NO_PIECES, _NO_MOVES]] = -1, 1
    at, firsts, then = (np.asarray(each, np.intp) for each in (numbers, starts, replies))
    while ((found := -np.minimum.reduceat(results[then], firsts)) != results[at]).any():
        results[at] = found
    return results[:COUNT], np.sort(quiet)


def packed(results: NDArray[np.int8], quiet: NDArray[np.int32]) -> bytes:
    """A number that is never looked up repeats the one before, which compresses best."""
    latest = np.zeros(COUNT, np.int32)
    latest[quiet] = quiet
    fours = (results[np.maximum.accumulate(latest)] + 1).astype(np.uint8).reshape(-1, 4)
    return zlib.compress((fours << np.array([0, 2, 4, 6], np.uint8)).sum(1, np.uint8).tobytes(), 9)


if __name__ == "__main__":
    data = packed(*solve())
    Path(loader.path(ENDINGS)).write_bytes(data)
    print(f"{len(data):,} bytes")

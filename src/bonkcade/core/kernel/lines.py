"""The best line found so far from each ply."""

from bonkcade.core.kernel.limits import MOST_PLIES
from bonkcade.core.kernel.memory import int32s

LENGTHS = int32s(MOST_PLIES + 1)
MOVES = int32s((MOST_PLIES + 1) * MOST_PLIES)  # A row for each ply.


def forget(ply: int) -> None:
    LENGTHS[ply] = 0


def extend(ply: int, move: int) -> None:
    """The line from here is this move, and then the one just found after it."""
    row = ply * MOST_PLIES
    MOVES[row] = move
    for at in range(LENGTHS[ply + 1]):
        MOVES[row + 1 + at] = MOVES[row + MOST_PLIES + at]
    LENGTHS[ply] = LENGTHS[ply + 1] + 1

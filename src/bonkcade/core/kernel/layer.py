"""A network's hidden layer. Its weights, bias and outputs are rows, which a game gives meaning to.

A view is a row of sums. Each loop over the units becomes vector instructions.
"""

from bonkcade.core.kernel.limits import MOST_PLIES
from bonkcade.core.kernel.memory import int8s, int16s

UNITS = 128
FULL = 127  # A unit's cut-off, and a weight of 1.
OUTPUT_SHIFT = 13
_MOST_ROWS = 1024

NETWORK = int8s(_MOST_ROWS * UNITS)  # The file.
ROWS = int16s(_MOST_ROWS * UNITS)
SUMS = int16s(2 * MOST_PLIES * UNITS)
_SQUARES = int16s(UNITS)  # Kept to 16 bits, they are weighed eight to an instruction.


def unpack() -> None:
    """Call it once `NETWORK` is filled."""
    for at in range(_MOST_ROWS * UNITS):
        ROWS[at] = NETWORK[at]


def start(view: int, row: int) -> None:
    for unit in range(UNITS):
        SUMS[view * UNITS + unit] = ROWS[row * UNITS + unit]


def exchange(view: int, came: int, left: int) -> None:
    for unit in range(UNITS):
        SUMS[view * UNITS + unit] += ROWS[came * UNITS + unit] - ROWS[left * UNITS + unit]


def weigh(view: int, row: int) -> int:
    """The sums are cut off at both ends, and squared."""
    for unit in range(UNITS):
        level = min(max(SUMS[view * UNITS + unit], 0), FULL)
        _SQUARES[unit] = level * level
    total = 0
    for unit in range(UNITS):
        total += _SQUARES[unit] * ROWS[row * UNITS + unit]
    return total

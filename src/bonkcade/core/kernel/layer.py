"""A network's hidden layer. Its weights, bias and outputs are rows, which a game gives meaning to.

A view is a row of sums. Every row is `units` long. Each loop over them becomes vector instructions.
"""

from bonkcade.core.kernel.limits import MOST_PLIES
from bonkcade.core.kernel.memory import int8s, int16s

FULL = 127  # A unit's cut-off, and a weight of 1.
OUTPUT_SHIFT = 13
_MOST_ROWS, _MOST_UNITS = 1024, 256

NETWORK = int8s(_MOST_ROWS * _MOST_UNITS)  # The file.
ROWS = int16s(_MOST_ROWS * _MOST_UNITS)
SUMS = int16s(2 * MOST_PLIES * _MOST_UNITS)
_SQUARES = int16s(_MOST_UNITS)  # Kept to 16 bits, they are weighed eight to an instruction.


def unpack() -> None:
    """Call it once `NETWORK` is filled."""
    for at in range(_MOST_ROWS * _MOST_UNITS):
        ROWS[at] = NETWORK[at]


def start(units: int, view: int, row: int) -> None:
    for unit in range(units):
        SUMS[view * units + unit] = ROWS[row * units + unit]


def exchange(units: int, view: int, came: int, left: int) -> None:
    for unit in range(units):
        SUMS[view * units + unit] += ROWS[came * units + unit] - ROWS[left * units + unit]


def weigh(units: int, view: int, row: int) -> int:
    """The sums are cut off at both ends, and squared."""
    for unit in range(units):
        level = min(max(SUMS[view * units + unit], 0), FULL)
        _SQUARES[unit] = level * level
    total = 0
    for unit in range(units):
        total += _SQUARES[unit] * ROWS[row * units + unit]
    return total

"""A network with one hidden layer, whose sums are carried from each position to the next.

Each side has its own view of the board: from its own end, and mirrored if need be so that its king
is on the left. A view's inputs are the pieces on their squares. Its sums are cut off at both ends
and squared, and the output weighs the mover's against the other's.

Each loop over the units becomes vector instructions.
"""

from bonkcade.core.kernel.limits import MOST_PLIES
from bonkcade.core.kernel.memory import int8s, int16s, int32s, lowest
from bonkcade.gambit.kernel.position import (
    ADDED,
    CHANGES,
    CHECK_BINDS,
    MOVED,
    PLACED,
    RULES,
    SIDES,
    TAKEN,
    king_of,
    occupied,
    piece_at,
)
from bonkcade.gambit.rules.board import BLACK, KIND_BITS, KNIGHT, TINY_KING

UNITS = 128
INPUTS = 12 * 64
STAGES = 8  # Of a game, by the pieces that are left. Each has its own output, for each rule set.
FULL = 127  # A unit's cut-off, and a weight of 1.
OUTPUT_SHIFT = 13

_BIAS_ROW, _NOTHING = INPUTS, INPUTS + 1
_OUTPUT_COUNT = 2 * STAGES * 2 * UNITS
NETWORK = int8s((INPUTS + 1) * UNITS + _OUTPUT_COUNT)  # The file: rows, the bias, and the outputs.

# Which 64 inputs a piece has, in White's view. A tiny king passes for a knight.
PLANES = tuple(
    6 * (code // BLACK) + (KNIGHT if code & KIND_BITS == TINY_KING else code & KIND_BITS) - 1
    for code in range(16)
)

_WEIGHTS = int16s((INPUTS + 2) * UNITS)
_OUTPUTS = int16s(_OUTPUT_COUNT)
_SUMS = int16s(MOST_PLIES * 2 * UNITS)  # By ply, then side.
_SQUARES = int16s(2 * UNITS)
_TURNS = int32s(MOST_PLIES * 2)  # What turns a square for that view, by exclusive or.


def unpack() -> None:
    """Call it once `NETWORK` is filled."""
    for at in range((INPUTS + 1) * UNITS):
        _WEIGHTS[at] = NETWORK[at]
    for at in range(_OUTPUT_COUNT):
        _OUTPUTS[at] = NETWORK[(INPUTS + 1) * UNITS + at]


def follow(ply: int) -> None:
    """Works out this ply's sums. Those of the ply before must be ready, unless this is ply 0."""
    for side in range(2):
        view = 2 * ply + side
        _TURNS[view] = 56 * side ^ (7 if king_of(ply, side) & 4 else 0)
        if ply and _TURNS[view] == _TURNS[view - 2]:
            _update(ply, view)
        else:
            _add_up(ply, view)


def output(ply: int) -> int:
    """For the mover, in hundredths of a pawn."""
    stage = min((occupied(ply).bit_count() - 1) // 4, STAGES - 1)
    row = (STAGES * RULES[CHECK_BINDS] + stage) * 2 * UNITS
    _square(0, (2 * ply + SIDES[ply]) * UNITS)
    _square(UNITS, (2 * ply + 1 - SIDES[ply]) * UNITS)
    total = 0
    for unit in range(2 * UNITS):
        total += _SQUARES[unit] * _OUTPUTS[row + unit]
    return total >> OUTPUT_SHIFT


def _square(start: int, sums: int) -> None:
    for unit in range(UNITS):
        level = min(max(_SUMS[sums + unit], 0), FULL)
        _SQUARES[start + unit] = level * level


def _update(ply: int, view: int) -> None:
    old = (view - 2) * UNITS
    left, came = _row(view, CHANGES[4 * ply + MOVED]), _row(view, CHANGES[4 * ply + PLACED])
    taken, added = _row(view, CHANGES[4 * ply + TAKEN]), _row(view, CHANGES[4 * ply + ADDED])
    for unit in range(UNITS):
        gained = _WEIGHTS[came + unit] + _WEIGHTS[added + unit]
        lost = _WEIGHTS[left + unit] + _WEIGHTS[taken + unit]
        _SUMS[old + 2 * UNITS + unit] = _SUMS[old + unit] + gained - lost


def _add_up(ply: int, view: int) -> None:
    for unit in range(UNITS):
        _SUMS[view * UNITS + unit] = _WEIGHTS[_BIAS_ROW * UNITS + unit]
    left = occupied(ply)
    while left:
        row = _row(view, 64 * piece_at(ply, lowest(left)) + lowest(left))
        left &= left - 1
        for unit in range(UNITS):
            _SUMS[view * UNITS + unit] += _WEIGHTS[row + unit]


def _row(view: int, placing: int) -> int:
    """Where the weights of a piece on a square start."""
    if not placing:
        return _NOTHING * UNITS
    plane = PLANES[placing >> 6 ^ BLACK * (view & 1)]
    return (64 * plane + (placing & 63 ^ _TURNS[view])) * UNITS

"""A network with one hidden layer, whose sums are carried from each position to the next.

Each side has its own view of the board: from its own end, and mirrored if need be so that its king
is on the left. A view's inputs are the pieces on their squares. Its sums are cut off at both ends
and squared, and the output weighs the mover's against the other's.
"""

from bonkcade.core.kernel import layer
from bonkcade.core.kernel.layer import OUTPUT_SHIFT, ROWS, SUMS
from bonkcade.core.kernel.limits import MOST_PLIES
from bonkcade.core.kernel.memory import int32s, lowest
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

INPUTS = 12 * 64
UNITS = 256
STAGES = 8  # Of a game, by the pieces that are left. Each has its own output, for each rule set.

# The file has a row for each input, the bias, and two for each output. The next is all zeros.
_BIAS, _OUTPUTS, _NOTHING = INPUTS, INPUTS + 1, INPUTS + 1 + 4 * STAGES

# Which 64 inputs a piece has, in White's view. A tiny king passes for a knight.
PLANES = tuple(
    6 * (code // BLACK) + (KNIGHT if code & KIND_BITS == TINY_KING else code & KIND_BITS) - 1
    for code in range(16)
)

_TURNS = int32s(MOST_PLIES * 2)  # What turns a square for that view, by exclusive or.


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
    row = _OUTPUTS + 2 * (STAGES * RULES[CHECK_BINDS] + stage)
    own, foe = 2 * ply + SIDES[ply], 2 * ply + 1 - SIDES[ply]
    return layer.weigh(UNITS, own, row) + layer.weigh(UNITS, foe, row + 1) >> OUTPUT_SHIFT


def _update(ply: int, view: int) -> None:
    old = (view - 2) * UNITS
    left, came = _row(view, CHANGES[4 * ply + MOVED]), _row(view, CHANGES[4 * ply + PLACED])
    for unit in range(UNITS):
        change = ROWS[came * UNITS + unit] - ROWS[left * UNITS + unit]
        SUMS[old + 2 * UNITS + unit] = SUMS[old + unit] + change
    taken, added = CHANGES[4 * ply + TAKEN], CHANGES[4 * ply + ADDED]
    if taken:
        layer.exchange(UNITS, view, _row(view, added), _row(view, taken))


def _add_up(ply: int, view: int) -> None:
    layer.start(UNITS, view, _BIAS)
    left = occupied(ply)
    while left:
        placing = 64 * piece_at(ply, lowest(left)) + lowest(left)
        layer.exchange(UNITS, view, _row(view, placing), _NOTHING)
        left &= left - 1


def _row(view: int, placing: int) -> int:
    if not placing:
        return _NOTHING
    return 64 * PLANES[placing >> 6 ^ BLACK * (view & 1)] + (placing & 63 ^ _TURNS[view])

"""A network with one hidden layer, which says what the plain evaluation gets wrong.

Each side has a view of the board from its own end, whose inputs are the pieces on their squares.
The sums are carried from one evaluated position to the next, and only the pieces that differ are
looked at. So the positions in the middle of an exchange cost nothing.
"""

from bonkcade.checkers.kernel.layout import PLACES
from bonkcade.checkers.kernel.position import FOE, IS_RED, KINGS, OWN, piece_count
from bonkcade.core.kernel import layer
from bonkcade.core.kernel.memory import Bits, bit_sets, lowest

KINDS = 4  # Red's men and kings, and Black's. In Black's view, the colours are swapped.
INPUTS = KINDS * PLACES
UNITS = 128
STAGES = 12  # Of a game. Each has its own output.

# The file's rows: the inputs, the bias, and each stage's for the mover and for the other side.
_BIAS, _OUTPUTS = INPUTS, INPUTS + 1
_NOTHING = _OUTPUTS + 2 * STAGES
_COUNTED = bit_sets(KINDS)  # The pieces that are in the sums.


def start() -> None:
    for kind in range(KINDS):
        _COUNTED[kind] = 0
    layer.start(UNITS, 0, _BIAS)
    layer.start(UNITS, 1, _BIAS)


def stage(ply: int) -> int:
    """By the pieces that are left, and whether any is a king."""
    return 2 * min(max(piece_count(ply) - 4, 0) // 3, STAGES // 2 - 1) + int(KINGS[ply] != 0)


def output(ply: int) -> int:
    """For the mover, in hundredths of a man."""
    is_red, kings, row = IS_RED[ply], KINGS[ply], _OUTPUTS + 2 * stage(ply)
    _follow(2 - 2 * is_red, OWN[ply] & ~kings)
    _follow(3 - 2 * is_red, OWN[ply] & kings)
    _follow(2 * is_red, FOE[ply] & ~kings)
    _follow(2 * is_red + 1, FOE[ply] & kings)
    total = layer.weigh(UNITS, is_red, row) + layer.weigh(UNITS, 1 - is_red, row + 1)
    return total >> layer.OUTPUT_SHIFT


def _follow(kind: int, pieces: Bits) -> None:
    came, left = pieces & ~_COUNTED[kind], _COUNTED[kind] & ~pieces
    _COUNTED[kind] = pieces
    while came | left:
        layer.exchange(UNITS, 0, _row(0, kind, came), _row(0, kind, left))
        layer.exchange(UNITS, 1, _row(1, kind, came), _row(1, kind, left))
        came &= came - 1
        left &= left - 1


def _row(is_red: int, kind: int, pieces: Bits) -> int:
    """Of the lowest of these."""
    if not pieces:
        return _NOTHING
    if is_red:
        return PLACES * kind + lowest(pieces)
    return PLACES * (kind ^ 2) + PLACES - 1 - lowest(pieces)

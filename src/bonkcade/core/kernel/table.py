"""The transposition table: what earlier searches found, by a position's key.

An entry is its key and its packed facts. A key has two entries to choose from. The first keeps the
deepest search of the present position's tree, and the second the latest.
"""

from bonkcade.core.kernel.limits import FORCED, MATE
from bonkcade.core.kernel.memory import Bits, bit_sets, int32s

MISS = -1
AT_LEAST, AT_MOST = 1, 2  # An exact score is both.

_PAIRS = 1 << 17
_CELLS = bit_sets(4 * _PAIRS)
_AGE = int32s(1)
# Where each fact starts. The move has 16 bits, the score 16, the depth 8 and the bounds 2.
_SCORE, _DEPTH, _BOUNDS, _BORN = 16, 32, 40, 42


def clear() -> None:
    _AGE[0] = 0
    for cell in range(4 * _PAIRS):
        _CELLS[cell] = 0


def grow_older() -> None:
    """What is there can still be read, but anything may replace it."""
    _AGE[0] = _AGE[0] + 1 & 0xFFFF


def find(key: Bits) -> int:
    """An entry, or `MISS`. Read it before anything else is stored."""
    first = 4 * int(key & _PAIRS - 1)
    if _CELLS[first] == key:
        return first
    return first + 2 if _CELLS[first + 2] == key else MISS


def move_of(entry: int) -> int:
    return 0 if entry == MISS else int(_CELLS[entry + 1] & 0xFFFF)


def depth_of(entry: int) -> int:
    return int(_CELLS[entry + 1] >> _DEPTH & 0xFF)


def bounds_of(entry: int) -> int:
    return int(_CELLS[entry + 1] >> _BOUNDS & 3)


def score_of(entry: int, ply: int) -> int:
    return _further(int(_CELLS[entry + 1] >> _SCORE & 0xFFFF) - MATE, ply)


def settles(entry: int, ply: int, depth: int, beta: int) -> bool:
    """Whether the entry already says which side of `beta` the score is on."""
    if entry == MISS or depth_of(entry) < depth:
        return False
    return bounds_of(entry) & (AT_LEAST if score_of(entry, ply) >= beta else AT_MOST) != 0


def store(key: Bits, ply: int, depth: int, score: int, alpha: int, beta: int, move: int) -> None:
    """`score` came from a search between `alpha` and `beta`. With no move, the old one stays."""
    known = find(key)
    if known != MISS and depth == 0 < depth_of(known):
        return
    entry = 4 * int(key & _PAIRS - 1)
    is_fresh = int(_CELLS[entry + 1] >> _BORN) == _AGE[0]
    if known != entry and is_fresh and depth_of(entry) > depth:
        entry += 2
    bounds = (AT_LEAST if score > alpha else 0) | (AT_MOST if score < beta else 0)
    kept = move if move else move_of(known)
    _CELLS[entry] = key
    _CELLS[entry + 1] = _packed(kept, _further(score, -ply) + MATE, depth, bounds, _AGE[0])


def _packed(move: Bits, score: Bits, depth: Bits, bounds: Bits, born: Bits) -> Bits:
    return move | score << _SCORE | depth << _DEPTH | bounds << _BOUNDS | born << _BORN


def _further(score: int, plies: int) -> int:
    """A win is stored by its distance from the entry's position, and used by that from the root."""
    if abs(score) < FORCED:
        return score
    return score - plies if score > 0 else score + plies

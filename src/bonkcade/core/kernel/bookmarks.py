"""Where each ply's search had got to when the nodes ran out.

The table alone would lead a search back there, but only by trying every earlier move again. A
bookmark holds good until that ply's moves are listed anew.
"""

from bonkcade.core.kernel.limits import MOST_PLIES
from bonkcade.core.kernel.memory import Bits, bit_sets, int32s

TOPS, BESTS, TRIED = int32s(MOST_PLIES), int32s(MOST_PLIES), int32s(MOST_PLIES)

_KEYS = bit_sets(MOST_PLIES)
_DEPTHS, _ALPHAS, _BETAS = int32s(MOST_PLIES), int32s(MOST_PLIES), int32s(MOST_PLIES)


def place(ply: int, key: Bits, depth: int, alpha: int, beta: int) -> None:
    """Then fill in the best score and move so far, and how many moves were tried."""
    _KEYS[ply], _DEPTHS[ply], _ALPHAS[ply], _BETAS[ply] = key, depth, alpha, beta


def is_at(ply: int, key: Bits, depth: int, alpha: int, beta: int) -> bool:
    if _KEYS[ply] != key:
        return False
    return _DEPTHS[ply] == depth and _ALPHAS[ply] == alpha and _BETAS[ply] == beta


def remove(ply: int) -> None:
    _KEYS[ply] = 0


def clear() -> None:
    for ply in range(MOST_PLIES):
        remove(ply)

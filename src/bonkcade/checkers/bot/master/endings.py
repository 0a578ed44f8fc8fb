"""Who wins with up to four pieces, if both sides play perfectly and no move is counted."""

import zlib
from functools import cache

from bonkcade.checkers.bot.bitboard import Bits, after_captures
from bonkcade.checkers.bot.master.ending_index import MOST_PIECES, index_of
from bonkcade.core import loader

ENDINGS = "checkers/bot/master/endings.bin"  # Written by `python -m tools.endings`.
_KNOWN_WIN = 250  # On top of the evaluation, which still shows how to make progress.


@cache
def _results() -> bytes:
    """Two bits each. Only for when no capture is due."""
    return zlib.decompress(loader.data(ENDINGS))


def result_of(bits: Bits) -> int | None:
    """1 if the mover wins, -1 if it loses and 0 for a draw. None with too many pieces."""
    if (bits[0] | bits[1]).bit_count() > MOST_PIECES:
        return None
    if not (bits[0] and bits[1]):
        return 1 if bits[0] else -1
    if captures := after_captures(bits):
        return max(-(result_of(each) or 0) for each in captures)
    index = index_of(bits)
    return (_results()[index >> 2] >> 2 * (index & 3) & 3) - 1


def corrected(bits: Bits, score: int) -> int:
    """A draw keeps a trace of its score, so that the side ahead goes on setting problems."""
    if (bits[0] | bits[1]).bit_count() > MOST_PIECES:
        return score
    result = result_of(bits) or 0
    return result * (_KNOWN_WIN + max(result * score, -100)) if result else score // 32

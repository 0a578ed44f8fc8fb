"""Traps: positions where a step that looks safe loses to a sacrifice."""

from collections.abc import Mapping

from bonkcade.checkers.bot.bitboard import Bits, after_captures, after_steps
from bonkcade.checkers.rules.position import Move
from bonkcade.core.search import Budget, BudgetSpentError, Meter, Search

_NODES_PER_SLICE = 500


def rate_traps(results: Mapping[Move, Bits], budget: Budget) -> Search[dict[Move, int]]:
    """After each move, the percentage of safe-looking steps that lose. 0 past the budget."""
    meter, ratings = Meter(budget, _NODES_PER_SLICE), dict.fromkeys(results, 0)
    try:
        for move, bits in results.items():
            ratings[move] = yield from _percent_trapped(bits, meter)
    except BudgetSpentError:
        pass
    yield  # The search that follows counts its first slice from nothing.
    return ratings


def _percent_trapped(bits: Bits, meter: Meter) -> Search[int]:
    if (yield from _captures(bits, meter)):
        return 0
    safe_looking = trapped = 0
    for reply in after_steps(bits):
        if not (yield from _captures(reply, meter)):
            safe_looking += 1
            trapped += yield from _has_shot(reply, meter)
    return 100 * trapped // max(safe_looking, 1)


def _has_shot(bits: Bits, meter: Meter) -> Search[bool]:
    """Whether the side to move can offer a piece, and come out of the captures ahead."""
    for offer in after_steps(bits):
        if (yield from _captures(offer, meter)) and (yield from _gain(offer, meter)) < 0:
            return True
    return False


def _gain(bits: Bits, meter: Meter) -> Search[int]:
    """The pieces that the side to move takes, less those it loses, until the captures run out."""
    gains = []
    for result in (yield from _captures(bits, meter)):
        gains.append((bits[1] ^ result[0]).bit_count() - (yield from _gain(result, meter)))
    return max(gains, default=0)


def _captures(bits: Bits, meter: Meter) -> Search[list[Bits]]:
    meter.nodes += 1
    if meter.nodes >= meter.due:
        yield from meter.checkpoint()
    return after_captures(bits)

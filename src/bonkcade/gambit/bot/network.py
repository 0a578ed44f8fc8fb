"""Master's evaluation: a network with one hidden layer, worked out in a few big integers.

A term's weight holds a value for each hidden unit, side by side, so one addition adds the term to
them all. It has two halves: the term as its own side sees it, and as the other side does. Each
side's view is its own half plus the other's, cut off at zero. The even units then add up to a
middlegame score and the odd ones to an endgame score, and the better view is ahead.
"""

from collections.abc import Iterable
from functools import cache

from bonkcade.core.weights import BITS, Weights, blend, read_table
from bonkcade.gambit.bot.army import Army
from bonkcade.gambit.bot.bitboards import ATTACKS, BIT, KING_REACH, Squares
from bonkcade.gambit.bot.evaluate import Evaluator
from bonkcade.gambit.rules.board import QUEEN

NETWORK = "gambit/bot/network.txt"
UNITS = 32
SCALE = 4  # A unit counts in quarters of a hundredth of a pawn.
BIAS = "bias"


def side_by_side(values: Iterable[int]) -> int:
    return sum(value << BITS * unit for unit, value in enumerate(values))


_HALF = BITS * UNITS
_LOW_HALF = (1 << _HALF) - 1
# Each half is lifted by a quarter of a unit's range, so that none borrows from its neighbour. In
# the sum of two halves, a unit's top bit is then set if its true value isn't below zero.
_LIFT = side_by_side([1 << BITS - 2] * 2 * UNITS)
_TOP_BITS = side_by_side([1 << BITS - 1] * UNITS)
_PAIRS = (1 << 2 * BITS) - 1  # The remainder by this adds up the pairs, as casting out nines does.
_RAYS = ATTACKS[QUEEN]


class Network(Evaluator):
    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        self._base = _LIFT + weights(BIAS)
        self._open, self._raided, self._weak, self._hit = (
            [weights(f"{min(count, most)} {name}") for count in range(65)]
            for name, most in (
                ("open to the king", 14),
                ("raided by the king", 5),
                ("weak by the king", 3),
                ("pieces attacked", 3),
            )
        )

    def terms(self, army: Army, own: Squares, other: Army) -> int:
        """The army's own, and those that depend on the other's attacks."""
        total, _, king, _, _, pawns, cover = army
        blockers, reach = _RAYS[king]
        raided = KING_REACH[king] & other.attacks
        return (
            total
            + self._open[(reach[own & blockers] & ~own).bit_count()]
            + self._raided[raided.bit_count()]
            + self._weak[(raided & ~cover).bit_count()]
            + self._hit[((own ^ pawns.squares ^ BIT[king]) & other.cover).bit_count()]
        )

    def _score(
        self, mover: Army, waiter: Army, turn: int, own: Squares, foe: Squares, phase: int
    ) -> int:
        first = self.terms(mover, own, waiter) + turn + self._base
        second = self.terms(waiter, foe, mover) + self._base
        ours, theirs = (
            (first & _LOW_HALF) + (second >> _HALF),
            (second & _LOW_HALF) + (first >> _HALF),
        )
        our_signs, their_signs = ours & _TOP_BITS, theirs & _TOP_BITS
        ours &= our_signs - (our_signs >> BITS - 1)
        theirs &= their_signs - (their_signs >> BITS - 1)
        return blend(ours % _PAIRS - theirs % _PAIRS, phase) // SCALE


@cache
def trained() -> Network:
    """Stockfish knows no tiny king, so one is weighed as a knight."""
    weights = {name: side_by_side(values) for name, values in read_table(NETWORK).items()}
    return Network(lambda name: weights.get(name.replace("tiny_king", "knight"), 0))

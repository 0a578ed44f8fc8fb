"""A short look ahead with a beginner's blind spots, for the lower rivals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bonkcade.checkers.bot.bitboard import (
    BLACK_HOME,
    BOARD,
    RED_HOME,
    Bits,
    after_captures,
    after_steps,
    mask,
    singles,
    to_bits,
)
from bonkcade.checkers.bot.evaluate import evaluate
from bonkcade.checkers.bot.search import WIN
from bonkcade.checkers.rules.board import SQUARES
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, BudgetSpentError, Meter, Search

_NODES_PER_SLICE = 500


@dataclass(frozen=True, slots=True)
class Sight:
    """How far a rival looks, and which of the other side's captures it overlooks."""

    plies: int = 0  # After its own move. Captures don't count, as they are always played out.
    unwatched_percent: int = 0  # Of the squares, each turn. It sees no jump that starts on one.
    sees_second_jumps: bool = True
    sees_backward_jumps: bool = True


def glance(
    history: Sequence[Position], biases: Mapping[Move, int], sight: Sight, rng: Rng, budget: Budget
) -> Search[Move]:
    """The move that looks best with its bias added, among those that the budget reaches."""
    position = history[-1]
    unwatched = mask(at for at in SQUARES if rng.fork(at).chance(sight.unwatched_percent))
    looker = _Looker(sight, unwatched, to_bits(position)[3], Meter(budget, _NODES_PER_SLICE))
    earlier = set(history)
    moves = sorted(biases, key=lambda move: (-len(move.captures), -biases[move]))
    best, top = moves[0], -2 * WIN
    try:
        for move in moves:
            after, score = position.after(move), biases[move]
            if after not in earlier:  # A repetition is a draw.
                score -= yield from looker.score(to_bits(after), sight.plies, -WIN, score - top)
            if score > top:
                best, top = move, score
    except BudgetSpentError:
        pass
    return best


@dataclass(frozen=True, slots=True)
class _Looker:
    sight: Sight
    unwatched: int
    is_red: bool
    meter: Meter

    def score(self, bits: Bits, plies: int, alpha: int, beta: int) -> Search[int]:
        """For the side to move, by alpha-beta."""
        self.meter.nodes += 1
        if self.meter.nodes >= self.meter.due:
            yield from self.meter.checkpoint()
        replies = after_captures(bits) if bits[3] == self.is_red else self._noticed_captures(bits)
        if not replies:
            if not plies and bits[0]:
                return evaluate(bits)
            replies, plies = after_steps(bits), plies - 1
        top = -WIN
        for reply in replies:
            top = max(top, -(yield from self.score(reply, plies, -beta, -max(alpha, top))))
            if top >= beta:
                break
        return top

    def _noticed_captures(self, bits: Bits) -> list[Bits]:
        if not after_captures(bits):
            return []
        watched = singles(bits[0] & ~self.unwatched)
        return [result for origin in watched for result in self._jumps(bits, origin)]

    def _jumps(self, bits: Bits, at: int) -> list[Bits]:
        """Where the captures of the piece on `at` seem to end."""
        own, foe, kings, red = bits
        empty = BOARD ^ own ^ foe
        rises = [(at << 4, at << 8), (at << 5, at << 10)]
        falls = [(at >> 4, at >> 8), (at >> 5, at >> 10)]
        forward, backward = (rises, falls) if red else (falls, rises)
        hops = forward + backward if at & kings and self.sight.sees_backward_jumps else forward
        results: list[Bits] = []
        for over, target in hops:
            if over & foe and target & empty:
                crown = target if at & kings else target & (RED_HOME | BLACK_HOME)
                moved, left, unmoved_kings = own ^ at ^ target, foe ^ over, kings & ~(at | over)
                # A man stays a man until its move is over.
                landed = (moved, left, unmoved_kings | (target if at & kings else 0), red)
                further = self._jumps(landed, target) if self.sight.sees_second_jumps else []
                results += further or [(left, moved, unmoved_kings | crown, not red)]
        return results

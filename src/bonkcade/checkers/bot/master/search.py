"""A selective alpha-beta search with iterative deepening, under a budget."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TypeAlias

from bonkcade.checkers.bot.bitboard import BOARD, Bits, after_captures, after_steps, to_bits
from bonkcade.checkers.bot.master.endings import ENDINGS, corrected, result_of
from bonkcade.checkers.bot.master.evaluate import Evaluator
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core import loader
from bonkcade.core.search import DECIDED, Budget, BudgetSpentError, Meter, Search, Verdict
from bonkcade.core.weights import Memo, packed, read_table

WEIGHTS = "checkers/bot/master/weights.txt"
_FITTED = packed(read_table(WEIGHTS))  # Read on import, so that it is part of the start.

_WIN = 2 * DECIDED  # Less the plies that it takes.
_MAX_DEPTH = 48
_NODES_PER_SLICE = 500
_MAX_TABLE_ENTRIES = 150_000
_FULL_DEPTH_MOVES = 2  # Steps after these are first tried less deeply.
_MARGIN = 14  # For each ply of depth, how far above beta a shallow look must be to settle a node.

# For each position: the depth searched, a lower and an upper bound, and the best reply.
Table: TypeAlias = dict[Bits, tuple[int, int, int, Bits]]


@cache
def fitted() -> Evaluator:
    return Evaluator(_FITTED)


def settled(score: int, reply: Bits) -> tuple[int, int, int, Bits]:
    """A table's entry that no search looks past."""
    return _MAX_DEPTH, score, score, reply


def weigh(
    history: Sequence[Position],
    biases: Mapping[Move, int],
    budget: Budget,
    table: Table | None = None,
    evaluate: Callable[[Bits], int] | None = None,
) -> Search[Verdict[Move]]:
    """The best of `biases`' moves in `history`'s last position, once each has its bias added.

    A `table` may be from earlier searches.
    """
    results = {to_bits(history[-1].after(move)): move for move in biases}
    searcher = Searcher({to_bits(position) for position in history}, budget, table, evaluate)
    verdict = yield from searcher.deepen({bits: biases[move] for bits, move in results.items()})
    return Verdict(results[verdict.move], verdict.score)


def weigh_as_master(
    history: Sequence[Position],
    biases: Mapping[Move, int],
    budget: Budget,
    table: Table | None = None,
) -> Search[Verdict[Move]]:
    """With the solved endings too. In one of those, only a move that keeps its result will do."""
    if not (yield from loader.arrives(ENDINGS)):
        return (yield from weigh(history, biases, budget, table))
    if result_of(to_bits(history[-1])) is not None:
        left = {move: result_of(to_bits(history[-1].after(move))) or 0 for move in biases}
        biases = {move: biases[move] for move in biases if left[move] == min(left.values())}
    plain = fitted().evaluate
    search = weigh(history, biases, budget, table, lambda bits: corrected(bits, plain(bits)))
    return (yield from search)


class Searcher:
    def __init__(
        self,
        seen: set[Bits],
        budget: Budget,
        table: Table | None = None,
        evaluate: Callable[[Bits], int] | None = None,
    ) -> None:
        self._seen = seen  # The game so far and the line being searched. A return is a draw.
        self._meter = Meter(budget, _NODES_PER_SLICE)
        self._scores = Memo(evaluate or fitted().evaluate, _MAX_TABLE_ENTRIES)
        self._table = {} if table is None else table
        self._refutations: dict[int, int] = {}  # By a step's two squares, negated for Black.

    def deepen(self, biases: Mapping[Bits, int]) -> Search[Verdict[Bits]]:
        """A pass that is cut off still counts, because it tries the last one's choice first."""
        scores = yield from self._first_pass(biases)
        ranked = sorted(scores, key=lambda bits: -scores[bits] - biases[bits])
        best = scores[ranked[0]]
        if len(scores) < len(biases):
            return Verdict(ranked[0], best)
        try:
            for depth in range(1, _MAX_DEPTH):
                top = -_WIN
                for bits in list(ranked):
                    needed = top - biases[bits]
                    if (
                        top > -_WIN
                        and -(yield from self._negamax(bits, depth, -needed - 1, -needed, 1))
                        <= needed
                    ):
                        continue
                    score = -(yield from self._negamax(bits, depth, -_WIN, -needed, 1))
                    if score > needed:
                        best, top = score, score + biases[bits]
                        ranked.insert(0, ranked.pop(ranked.index(bits)))
                if abs(best) > _WIN - depth:
                    break
        except BudgetSpentError:
            pass
        return Verdict(ranked[0], best)

    def _first_pass(self, biases: Mapping[Bits, int]) -> Search[dict[Bits, int]]:
        """The score of each move that the budget reaches, likeliest first. Never empty."""
        order = sorted(biases, key=lambda bits: (bits[0].bit_count(), self._scores[bits]))
        scores: dict[Bits, int] = {}
        top = -_WIN
        try:
            for bits in order:
                # Exact scores order the next pass better, but a bound takes far fewer nodes.
                needed = top - biases[bits] - 1 if self._meter.swamped else -_WIN
                scores[bits] = -(yield from self._quiesce(bits, -_WIN, -needed, 1, 1))
                top = max(top, scores[bits] + biases[bits])
        except BudgetSpentError:
            if not scores:
                return {order[0]: -self._scores[order[0]]}
        return {bits: scores[bits] for bits in biases if bits in scores}

    def _negamax(self, bits: Bits, depth: int, alpha: int, beta: int, ply: int) -> Search[int]:
        if bits in self._seen:
            return 0
        meter = self._meter
        meter.nodes += 1
        if meter.nodes >= meter.due:
            yield from meter.checkpoint()
            if len(self._table) > _MAX_TABLE_ENTRIES:
                self._table.clear()
        known = self._table.get(bits)
        if known and known[0] >= depth:
            _, lower, upper, _ = known
            if lower >= beta or lower == upper:
                return lower
            if upper <= alpha:
                return upper

        captures = after_captures(bits)
        if not captures and beta - alpha == 1 and abs(beta) < DECIDED:
            high = beta + _MARGIN * depth
            if depth > 2:
                if (yield from self._negamax(bits, depth * 2 // 5, high - 1, high, ply)) >= high:
                    return beta
                known = self._table.get(bits)
            elif not is_threatened(bits) and self._scores[bits] >= high:
                return beta
        replies = captures or after_steps(bits)
        if not replies:
            return ply - _WIN
        if len(replies) > 1:
            self._order(bits, replies, known[3] if known else None)

        self._seen.add(bits)
        top, best = yield from self._try(replies, depth, alpha, beta, ply + 1, not captures)
        self._seen.remove(bits)
        if top >= beta and not captures:
            step = bits[0] ^ best[1] if bits[3] else -(bits[0] ^ best[1])
            self._refutations[step] = self._refutations.get(step, 0) + depth * depth
        # A win's score depends on the ply, so only its move is worth keeping.
        trusted = depth if abs(top) < DECIDED else 0
        self._table[bits] = (
            trusted,
            top if top > alpha else -_WIN,
            top if top < beta else _WIN,
            best,
        )
        return top

    def _try(
        self, replies: list[Bits], depth: int, alpha: int, beta: int, ply: int, quiet: bool
    ) -> Search[tuple[int, Bits]]:
        below = depth if len(replies) == 1 else depth - 1  # A forced move costs no depth.
        top, best = -_WIN, replies[0]
        for tried, reply in enumerate(replies):
            if reply in self._seen:
                score = 0
            elif below == 0:
                score = -(yield from self._quiesce(reply, -beta, -alpha, ply, 1))
            else:
                score, late = beta, quiet and tried >= _FULL_DEPTH_MOVES and below > 1
                if late or (tried and beta - alpha > 1):
                    less = late + (late and tried > 2 * _FULL_DEPTH_MOVES and below > 3)
                    score = -(
                        yield from self._negamax(reply, below - less, -alpha - 1, -alpha, ply)
                    )
                if score > alpha:
                    score = -(yield from self._negamax(reply, below, -beta, -alpha, ply))
            if score > top:
                top, best = score, reply
                if top >= beta:
                    break
                alpha = max(alpha, top)
        return top, best

    def _order(self, bits: Bits, replies: list[Bits], first: Bits | None) -> None:
        own, sign, counts = bits[0], 1 if bits[3] else -1, self._refutations
        replies.sort(key=lambda reply: -counts.get(sign * (own ^ reply[1]), 0))
        if first:
            replies.insert(0, replies.pop(replies.index(first)))

    def _quiesce(self, bits: Bits, alpha: int, beta: int, ply: int, answers: int) -> Search[int]:
        """Plays out the captures, which are forced, and this many answers to a threat."""
        meter = self._meter
        meter.nodes += 1
        if meter.nodes >= meter.due:
            yield from meter.checkpoint(in_captures=True)
        replies = after_captures(bits)
        if not replies:
            if not bits[0]:
                return ply - _WIN
            standing = self._scores[bits]
            if (
                not answers
                or standing <= alpha - _MARGIN
                or meter.swamped
                or not is_threatened(bits)
            ):
                return standing
            # An answer that is good enough will do, however much better another might be.
            replies, answers, beta = after_steps(bits), answers - 1, min(beta, standing + _MARGIN)
        top = ply - _WIN
        for reply in replies:
            score = -(yield from self._quiesce(reply, -beta, -alpha, ply + 1, answers))
            if score > top:
                if score >= beta:
                    return score
                top, alpha = score, max(alpha, score)
        return top


def is_threatened(bits: Bits) -> bool:
    """Whether the other side could capture if it were its turn."""
    own, foe, kings, red = bits
    empty = BOARD ^ own ^ foe
    rising, falling = (foe & kings, foe) if red else (foe, foe & kings)
    return bool(
        own & (rising << 4 & empty >> 4 | rising << 5 & empty >> 5)
        or own & (falling >> 4 & empty << 4 | falling >> 5 & empty << 5)
    )

"""Alpha-beta with iterative deepening, under a budget."""

from collections.abc import Sequence

from bonkcade.checkers.bot.bitboard import Bits, after_captures, after_steps, to_bits
from bonkcade.checkers.bot.evaluate import evaluate
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.core.search import Budget, BudgetSpentError, Meter, Search

WIN = 100_000  # Less the plies that it takes, so that the quickest win scores highest.
_DECIDED = WIN - 1000
_NODES_PER_SLICE = 1000  # About 15 ms in the browser on a laptop.
_MAX_DEPTH = 40
_MAX_EXTRA_MOVES = 3  # Looking past more would spend the budget before the other side moved.
_MAX_TABLE_ENTRIES = 400_000


def best_moves(
    history: Sequence[Position], moves: Sequence[Move], budget: Budget, extra_moves: int = 0
) -> Search[list[Move]]:
    """Those of `moves` that tie for best in `history`'s last position, sorted. Never empty.

    `extra_moves` is how many more the mover will make, by armed powers, before the other side.
    Only whole passes count, except that part of the first is better than none.
    """
    searcher = _Searcher(history, budget, min(extra_moves, _MAX_EXTRA_MOVES))
    results = {move: to_bits(history[-1].after(move)) for move in moves}
    best = list(moves)
    for depth in range(_MAX_DEPTH if len(moves) > 1 else 0):
        ordered = best + [move for move in moves if move not in best]
        try:
            score = yield from searcher.rank({move: results[move] for move in ordered}, depth)
        except BudgetSpentError:
            # Extra moves can cut a real game's first pass short. Then every move counts as best.
            if depth == 0 and not extra_moves:
                best = _best_so_far(results, searcher.leaders)
            break
        best = searcher.leaders
        if abs(score) > _DECIDED:
            break
    return sorted(best)


def _best_so_far(results: dict[Move, Bits], leaders: list[Move]) -> list[Move]:
    """Those that take the last piece, else the best searched, else the one that looks best."""
    wins = [move for move, bits in results.items() if not bits[0]]
    return wins or leaders or [min(results, key=lambda move: evaluate(results[move]))]


class _Searcher:
    def __init__(self, history: Sequence[Position], budget: Budget, extra_moves: int) -> None:
        self.leaders: list[Move] = []  # Those that tie for best, so far in the latest pass.
        self._meter = Meter(budget, _NODES_PER_SLICE, trim_last_slice=True)
        self._extra_moves = extra_moves
        # The game so far and the line being searched. Coming back to any of them is a draw.
        self._visited = {to_bits(position) for position in history}
        # For each position: the depth searched, a lower and an upper bound, and the best reply.
        self._table: dict[Bits, tuple[int, int, int, Bits]] = {}

    def rank(self, results: dict[Move, Bits], depth: int) -> Search[int]:
        """One pass, which gives the score of its `leaders`."""
        top, self.leaders = -WIN, []
        for move, bits in results.items():
            # The window opens just below the top score, so that a tie is exact and not a bound.
            score = yield from self._after_move(bits, depth, top - 1, ply=1)
            if score > top:
                top, self.leaders = score, [move]
            elif score == top:
                self.leaders.append(move)
        return top

    def _after_move(self, bits: Bits, depth: int, alpha: int, ply: int) -> Search[int]:
        """The first mover's score after its `ply` moves in a row."""
        foe, own, kings, red = bits
        again = (own, foe, kings, not red)
        follow_ups = _results(again) if ply <= self._extra_moves and _results(bits) else []
        if not follow_ups:
            return -(yield from self._negamax(bits, depth, -WIN, -alpha, ply))
        if self._meter.nodes >= self._meter.due:
            yield from self._meter.checkpoint()
        for result in follow_ups:
            alpha = max(alpha, (yield from self._after_move(result, depth, alpha, ply + 1)))
        return alpha

    def _negamax(self, bits: Bits, depth: int, alpha: int, beta: int, ply: int) -> Search[int]:
        if bits in self._visited:
            return 0
        if depth <= 0:
            return (yield from self._quiesce(bits, alpha, beta, ply))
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
        replies = _results(bits)
        if not replies:
            return ply - WIN
        if known:
            replies.remove(known[3])
            replies.insert(0, known[3])

        below = depth if len(replies) == 1 else depth - 1  # A forced move costs no depth.
        top, best = -WIN, replies[0]
        self._visited.add(bits)
        for reply in replies:
            score = -(yield from self._negamax(reply, below, -beta, -max(alpha, top), ply + 1))
            if score > top:
                top, best = score, reply
                if top >= beta:
                    break
        self._visited.remove(bits)

        # A win's score depends on the ply, so only its move is worth keeping.
        trusted = depth if abs(top) < _DECIDED else 0
        self._table[bits] = (
            trusted,
            top if top > alpha else -WIN,
            top if top < beta else WIN,
            best,
        )
        return top

    def _quiesce(self, bits: Bits, alpha: int, beta: int, ply: int) -> Search[int]:
        """Play out the captures. They are forced, so there is no standing pat."""
        meter = self._meter
        meter.nodes += 1
        if meter.nodes >= meter.due:
            yield from meter.checkpoint(in_captures=True)
        replies = after_captures(bits)
        if not replies:
            return evaluate(bits) if bits[0] else ply - WIN
        top = -WIN
        for reply in replies:
            top = max(top, -(yield from self._quiesce(reply, -beta, -max(alpha, top), ply + 1)))
            if top >= beta:
                break
        return top


def _results(bits: Bits) -> list[Bits]:
    return after_captures(bits) or after_steps(bits)

"""Alpha-beta with iterative deepening, under a budget.

It never leaves a king attacked, under either rule set. They differ only when no other move is
left: that is mate or stalemate in Classic, and under Goofy rules the king must walk to its doom.
"""

from collections.abc import Iterable, Mapping

from bonkcade.core.search import Budget, BudgetSpentError, Search
from bonkcade.gambit.bot.evaluate import VALUES, evaluate
from bonkcade.gambit.rules.board import (
    BLACK,
    CLASSIC,
    EN_PASSANT,
    KIND_BITS,
    KNIGHT,
    PAWN,
    QUEEN,
    TURN,
    Board,
    Step,
    after,
)
from bonkcade.gambit.rules.moves import in_check, is_attacked, steps

_PLY = 1000  # What a win loses for each ply that it takes. More than any bias.
_WIN = 1000 * _PLY
_DECIDED = _WIN // 2
_MAX_PLY = 48
_NODES_PER_SLICE = 250
_MAX_TABLE_ENTRIES = 200_000
_FUTILITY_MARGIN = 130  # For each ply of depth left.
_DELTA_MARGIN = 150
_FULL_DEPTH_MOVES = 3  # Quiet moves after these are first tried less deeply.


def best_step(
    board: Board, biases: Mapping[Step, int], seen: Iterable[Board], depth: int, budget: Budget
) -> Search[Step]:
    """The best of `biases`' steps once each has its bias added. None may leave the king attacked.

    A return to any board in `seen` counts as a draw.
    """
    searcher = _Searcher({*seen, board}, budget)
    ranked = sorted(biases, key=lambda step: evaluate(after(board, step)) - biases[step])
    try:
        for below in range(depth if len(ranked) > 1 else 0):
            if abs((yield from searcher.promote_best(board, ranked, biases, below))) > _DECIDED:
                break
    except BudgetSpentError:
        pass
    return ranked[0]


class _Searcher:
    def __init__(self, seen: set[Board], budget: Budget) -> None:
        self._seen = seen  # The game so far and the line being searched.
        self._budget = budget
        self._nodes = 0
        self._next_pause = _NODES_PER_SLICE
        # For each board: the depth searched, a lower and an upper bound, and the best step.
        self._table: dict[Board, tuple[int, int, int, Step]] = {}
        # For each colour, how often each quiet step has refuted a line.
        self._refutations: dict[int, dict[Step, int]] = {0: {}, BLACK: {}}

    def promote_best(
        self, board: Board, ranked: list[Step], biases: Mapping[Step, int], depth: int
    ) -> Search[int]:
        """Moves each better step to the front as it is found, so a cut-off pass still counts."""
        top = -2 * _WIN
        for step in list(ranked):
            child, needed = after(board, step), top - biases[step]
            score = needed + 1
            if top > -_WIN:
                score = -(yield from self._negamax(child, depth, -needed - 1, -needed, 1))
            if score > needed:
                score = -(yield from self._negamax(child, depth, -_WIN, -needed, 1))
            if score > needed:
                top = score + biases[step]
                ranked.remove(step)
                ranked.insert(0, step)
        return top

    def _negamax(self, board: Board, depth: int, alpha: int, beta: int, ply: int) -> Search[int]:
        if board in self._seen:
            return 0
        if self._nodes >= self._next_pause:
            yield from self._pause()
        checked = in_check(board, board[TURN])
        depth = max(depth, 0) + checked
        if depth == 0 or ply >= _MAX_PLY:
            return (yield from self._quiesce(board, alpha, beta))
        self._nodes += 1

        known = self._table.get(board)
        if known and known[0] >= depth:
            _, lower, upper, _ = known
            if lower >= beta or lower == upper:
                return lower
            if upper <= alpha:
                return upper
        may_prune = beta - alpha == 1 and not checked and abs(beta) < _DECIDED
        if may_prune and (yield from self._is_safely_above(board, depth, beta, ply)):
            return beta

        self._seen.add(board)
        top, best = yield from self._try_steps(board, depth, alpha, beta, ply, checked)
        self._seen.remove(board)
        if best is None:
            doomed = checked if board[CLASSIC] else any(steps(board))
            return ply * _PLY - _WIN if doomed else 0
        # A win's score depends on the ply, so only its step is worth keeping.
        trusted = depth if abs(top) < _DECIDED else 0
        lower, upper = top if top > alpha else -_WIN, top if top < beta else _WIN
        self._table[board] = (trusted, lower, upper, best)
        return top

    def _try_steps(
        self, board: Board, depth: int, alpha: int, beta: int, ply: int, checked: bool
    ) -> Search[tuple[int, Step | None]]:
        colour, top, best, tried = board[TURN], -_WIN, None, 0
        for step in self._ordered(board):
            child = after(board, step)
            if in_check(child, colour):
                continue
            quiet = not (board[step[1]] or step[2])
            score = alpha + 1
            if tried:
                late = quiet and not checked and depth > 2 and tried >= _FULL_DEPTH_MOVES
                below = depth - 1 - late - (late and tried > 3 * _FULL_DEPTH_MOVES)
                score = -(yield from self._negamax(child, below, -alpha - 1, -alpha, ply + 1))
            if score > alpha and (not tried or late or score < beta):
                score = -(yield from self._negamax(child, depth - 1, -beta, -alpha, ply + 1))
            tried += 1
            if score > top or best is None:
                top, best, alpha = score, step, max(alpha, score)
            if score >= beta:
                if quiet:
                    counts = self._refutations[colour]
                    counts[step] = counts.get(step, 0) + depth * depth
                break
        return top, best

    def _ordered(self, board: Board) -> list[Step]:
        loud, quiet = steps(board)
        counts = self._refutations[board[TURN]]
        ordered = _by_gain(board, loud) + sorted(quiet, key=lambda step: -counts.get(step, 0))
        if known := self._table.get(board):
            ordered.remove(known[3])
            ordered.insert(0, known[3])
        return ordered

    def _is_safely_above(self, board: Board, depth: int, beta: int, ply: int) -> Search[bool]:
        """Whether the mover is so far ahead that it could stand still, or even pass."""
        standing, colour = evaluate(board), board[TURN]
        officers = range(colour | KNIGHT, (colour | QUEEN) + 1)
        if standing < beta or not any(board.find(code, 0, TURN) >= 0 for code in officers):
            return False  # With pawns alone, having to move is often the whole problem.
        if depth <= 2:
            return standing - _FUTILITY_MARGIN * depth >= beta
        passed = bytearray(board)
        passed[TURN], passed[EN_PASSANT] = colour ^ BLACK, 0
        reply = yield from self._negamax(bytes(passed), depth - 3, -beta, 1 - beta, ply + 1)
        return -reply >= beta

    def _quiesce(self, board: Board, alpha: int, beta: int) -> Search[int]:
        """Play out the captures that might pay."""
        self._nodes += 1
        if self._nodes >= self._next_pause:
            yield from self._pause()
        top = standing = evaluate(board)
        if top >= beta:
            return top
        colour = board[TURN]
        for step in _by_gain(board, steps(board)[0]):
            gain = _gain(board, step)
            if standing + gain + _DELTA_MARGIN <= alpha:
                return max(top, standing + gain + _DELTA_MARGIN)
            child, stake = after(board, step), VALUES[board[step[0]] & KIND_BITS]
            losing = stake > gain + VALUES[PAWN] and is_attacked(child, step[1], colour ^ BLACK)
            if losing or in_check(child, colour):
                continue
            top = max(top, -(yield from self._quiesce(child, -beta, -max(alpha, top))))
            if top >= beta:
                break
        return top

    def _pause(self) -> Search[None]:
        self._budget.check(self._nodes)
        self._next_pause = self._nodes + _NODES_PER_SLICE
        if len(self._table) > _MAX_TABLE_ENTRIES:
            self._table.clear()
        yield


def _gain(board: Board, step: Step) -> int:
    _, target, promotion = step
    return VALUES[board[target] & KIND_BITS] + VALUES[promotion] or VALUES[PAWN]  # En passant.


def _by_gain(board: Board, loud: list[Step]) -> list[Step]:
    """The biggest prize first, taken by the cheapest piece."""
    return sorted(loud, key=lambda step: (board[step[0]] & KIND_BITS) - 8 * _gain(board, step))

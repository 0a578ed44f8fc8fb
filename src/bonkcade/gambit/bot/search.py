"""A selective alpha-beta search with iterative deepening, under a budget.

It never leaves a king attacked, under either rule set. They differ only when no other move is
left: that is mate or stalemate in Classic, and under Goofy rules the king must walk to its doom.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from bonkcade.core.search import DECIDED, Budget, BudgetSpentError, Meter, Search, Verdict
from bonkcade.gambit.bot.bitboards import ALL, BIT, Squares, armies
from bonkcade.gambit.bot.candidates import (
    SAFE_CHECK,
    Candidate,
    Captures,
    escapes,
    greediest_first,
    loud,
    parries,
    passed,
    quiet,
)
from bonkcade.gambit.bot.evaluate import VALUES, Evaluator, Survey, fitted
from bonkcade.gambit.rules.board import (
    BLACK,
    EN_PASSANT,
    KIND_BITS,
    TURN,
    Board,
    Square,
    Step,
    after,
)
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import variant_of

_PLY = 1000  # What a win loses for each ply that it takes. More than any bias.
WIN = 2 * DECIDED
_ILLEGAL = 2 * WIN  # The score of a side that can take the king.
_MAX_PLY = 48
NODES_PER_SLICE = 250
_MAX_TABLE_ENTRIES = 100_000
_MAX_SURVEYS = 10_000  # Emptying it holds a slice up.
_MAX_SWAMPED_SURVEYS = 2000  # Those of a crowded board take longer to free.
_MARGIN = 85  # What a quiet move can gain, for each ply of depth left.
_DELTA_MARGIN = 110
_MOVES_TRIED = (0, 6, 11, 18)  # At each depth, away from the main line.
_KILLER_MERIT = 400
_SWAMPING_CAPTURES = 20  # On offer to both sides' officers. Even random games seldom reach it.

# For each board: the depth searched, a lower and an upper bound, and the best step.
Table: TypeAlias = dict[Board, tuple[int, int, int, Step]]


class _Glance(NamedTuple):
    """What a step at the root looks like before any reply is tried."""

    mates: bool
    score: int
    risk: int  # The worth of the piece that moves, if it can then be taken.


def best_step(
    board: Board,
    biases: Mapping[Step, int],
    seen: Iterable[Board],
    depth: int,
    budget: Budget,
    captures: Captures = loud,
    evaluator: Evaluator | None = None,
    table: Table | None = None,
) -> Search[Verdict[Step]]:
    """The best of `biases`' steps once each has its bias added. None may leave the king attacked.

    A return to any board in `seen` counts as a draw. `captures` lists those that it notices.
    The evaluator is the plain one unless another is given. A `table` may be from earlier searches.
    """
    table = {} if table is None else table
    searcher = _Searcher({*seen, board}, budget, captures, evaluator or fitted(), table)
    return searcher.deepen(board, biases, depth)


def win_in(plies: int) -> int:
    return WIN - plies * _PLY


def settled(score: int, step: Step) -> tuple[int, int, int, Step]:
    """A table's entry that no search looks past. It makes a win no nearer than it can be."""
    if abs(score) > DECIDED:
        score -= (1 if score > 0 else -1) * 4 * _PLY
    return 2 * _MAX_PLY, score, score, step


class _Searcher:
    def __init__(
        self,
        seen: set[Board],
        budget: Budget,
        captures: Captures,
        evaluator: Evaluator,
        table: Table,
    ) -> None:
        self._seen = seen  # The game so far and the line being searched.
        self._meter = Meter(budget, NODES_PER_SLICE)
        self._captures = captures
        self._evaluator = evaluator
        self._surveys: dict[Board, Survey] = {}
        self._table = table
        # How well each quiet step has refuted lines, for each colour, and the latest at each ply.
        self._merit: dict[int, dict[Step, int]] = {0: {}, BLACK: {}}
        self._killers: dict[int, Step] = {}

    def deepen(self, board: Board, biases: Mapping[Step, int], depth: int) -> Search[Verdict[Step]]:
        """A pass that is cut off still counts, because it tries the last one's choice first."""
        own, foe = armies(board)
        children = {step: _made(board, own, foe, step) for step in biases}
        swamped = _captures_on_offer(self._survey(board, own, foe), own, foe) >= _SWAMPING_CAPTURES
        self._meter.swamped = swamped
        glances = yield from self._meter.rate_each(
            greediest_first(board, biases), lambda step: self._glance(step, *children[step])
        )

        def appeal(step: Step, wary: bool = True) -> tuple[bool, int]:
            mates, score, risk = glances[step]
            return mates, score + biases[step] - wary * risk

        choice = max(glances, key=appeal)  # Until one step has been searched.
        best = glances[choice].score
        if len(glances) < len(biases):
            return Verdict(choice, best)
        ranked = sorted(biases, key=lambda step: appeal(step, wary=swamped), reverse=True)
        try:
            for below in range(depth):
                top = -_ILLEGAL
                for tried, step in enumerate(list(ranked)):
                    child, needed = children[step], max(top - biases[step], -WIN)
                    less = below > 2 and tried > 3 and not board[step[1]]
                    if (
                        tried
                        and -(
                            yield from self._negamax(*child, below - less, -needed - 1, -needed, 1)
                        )
                        <= needed
                    ):
                        continue
                    score = -(yield from self._negamax(*child, below, -WIN, -needed, 1))
                    if score > needed:
                        choice, best, top = step, score, score + biases[step]
                        ranked.insert(0, ranked.pop(ranked.index(step)))
                if abs(best) >= WIN - (below + 1) * _PLY:
                    break
        except BudgetSpentError:
            pass
        return Verdict(choice, best)

    def _glance(self, step: Step, child: Board, own: Squares, foe: Squares) -> _Glance:
        standing, mover, waiter = self._survey(child, own, foe)
        mates = bool(waiter.attacks & BIT[mover.king]) and all(
            in_check(after(child, escape), child[TURN])
            for _, escape, _ in escapes(child, own, foe, mover, waiter)
        )
        risk = VALUES[child[step[1]] & KIND_BITS] if mover.attacks & BIT[step[1]] else 0
        return _Glance(mates, -standing, risk)

    def _survey(self, board: Board, own: Squares, foe: Squares) -> Survey:
        survey = self._surveys.get(board)
        if not survey:
            if len(self._surveys) > (_MAX_SWAMPED_SURVEYS if self._meter.swamped else _MAX_SURVEYS):
                self._surveys.clear()
            survey = self._surveys[board] = self._evaluator.survey(board, own, foe)
        return survey

    def _negamax(
        self, board: Board, own: Squares, foe: Squares, depth: int, alpha: int, beta: int, ply: int
    ) -> Search[int]:
        if board in self._seen:
            return 0
        meter = self._meter
        if meter.nodes >= meter.due:
            yield from meter.checkpoint()
            if len(self._table) > _MAX_TABLE_ENTRIES:
                self._table.clear()
        if depth <= 0 or ply >= _MAX_PLY:
            return (yield from self._quiesce(board, own, foe, alpha, beta, ply, None))
        meter.nodes += 1
        survey = standing, mover, waiter = self._survey(board, own, foe)
        if mover.attacks & BIT[waiter.king]:
            return _ILLEGAL
        checked = bool(waiter.attacks & BIT[mover.king])
        depth += checked
        known = self._table.get(board)
        if known and known[0] >= depth:
            _, lower, upper, _ = known
            if lower >= beta or lower == upper:
                return lower
            if upper <= alpha:
                return upper
        # With pawns alone, having to move is often the whole problem, so nothing is pruned.
        pruning = beta - alpha == 1 and not checked and abs(beta) < DECIDED and mover.phase > 0
        if pruning and standing >= beta:
            if depth <= 3 and standing - _MARGIN * depth >= beta:
                return standing - _MARGIN * depth
            if depth > 1:
                below = depth - 3 - depth // 4
                if (
                    -(
                        yield from self._negamax(
                            passed(board), foe, own, below, -beta, -alpha, ply + 1
                        )
                    )
                    >= beta
                ):
                    return beta

        self._seen.add(board)
        moves = self._in_order(board, own, foe, survey, known[3] if known else None, ply)
        top, best = yield from self._try(
            board, own, foe, moves, depth, alpha, beta, ply, standing if pruning else None
        )
        self._seen.remove(board)
        if best is None:
            variant = variant_of(board)
            doomed = checked if variant.check_binds else any(variant.steps(board))
            return ply * _PLY - WIN if doomed else 0
        # A win's score depends on the ply, so only its step is worth keeping.
        trusted = depth if abs(top) < DECIDED else 0
        self._table[board] = (
            trusted,
            top if top > alpha else -WIN,
            top if top < beta else WIN,
            best,
        )
        return top

    def _try(
        self,
        board: Board,
        own: Squares,
        foe: Squares,
        moves: Iterator[Candidate],
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        standing: int | None,
    ) -> Search[tuple[int, Step | None]]:
        """With `standing`, the position's own score, it may skip moves that promise little."""
        top, best, tried = -WIN, None, 0
        shallow = standing is not None and depth < len(_MOVES_TRIED)
        hope = (standing or 0) + _MARGIN * depth
        for promise, step, gain in moves:
            dull = promise < 0 if gain else promise < SAFE_CHECK
            hopeless = shallow and (hope <= alpha or tried >= _MOVES_TRIED[depth])
            if hopeless and dull and not gain and top > -DECIDED:
                return max(top, min(hope, alpha)), best
            child = _made(board, own, foe, step)
            less = 0
            if depth > 2 and tried > 1 and dull:
                less = min(1 + (standing is not None and tried > 5) + (tried > 14), depth - 2)
            score = beta
            if less or (tried and beta - alpha > 1):
                score = -(
                    yield from self._negamax(*child, depth - 1 - less, -alpha - 1, -alpha, ply + 1)
                )
            if score > alpha:
                score = -(yield from self._negamax(*child, depth - 1, -beta, -alpha, ply + 1))
            if score == -_ILLEGAL:
                continue
            tried += 1
            if score > top or best is None:
                top, best, alpha = score, step, max(alpha, score)
            if not gain:
                merit = self._merit[board[TURN]]
                merit[step] = merit.get(step, 0) + (8 * depth * depth if score >= beta else -depth)
            if score >= beta:
                if not gain:
                    self._killers[ply] = step
                break
        return top, best

    def _in_order(
        self, board: Board, own: Squares, foe: Squares, survey: Survey, first: Step | None, ply: int
    ) -> Iterator[Candidate]:
        """Each stage is worked out only if the ones before it refute nothing."""
        if first:
            yield 0, first, board[first[1]] or first[2]
        _, mover, waiter = survey
        allowed = parries(board, mover, waiter) if waiter.attacks & BIT[mover.king] else ALL
        captures = self._captures(board, foe, mover, waiter, allowed)
        yield from (each for each in captures if each[1] != first)
        merit, killer = self._merit[board[TURN]], self._killers.get(ply, (0, 0, 0))
        merit[killer] = merit.get(killer, 0) + _KILLER_MERIT
        rest = quiet(board, ALL ^ own ^ foe, mover, waiter, allowed, merit)
        merit[killer] -= _KILLER_MERIT
        yield from (each for each in rest if each[1] != first)

    def _quiesce(
        self,
        board: Board,
        own: Squares,
        foe: Squares,
        alpha: int,
        beta: int,
        ply: int,
        contested: Square | None,
    ) -> Search[int]:
        """Plays out the captures that might pay, and the ways out of check.

        A swamped search answers a capture only by the best recapture on the `contested` square.
        """
        meter = self._meter
        if meter.nodes >= meter.due:
            yield from meter.checkpoint(in_captures=True)
        meter.nodes += 1
        standing, mover, waiter = self._survey(board, own, foe)
        if mover.attacks & BIT[waiter.king]:
            return _ILLEGAL
        checked = waiter.attacks & BIT[mover.king] and ply < _MAX_PLY
        if checked:
            top, moves = ply * _PLY - WIN, escapes(board, own, foe, mover, waiter)
        elif standing >= beta:
            return standing
        elif meter.swamped and contested is not None:
            top, moves = standing, self._captures(board, foe, mover, waiter, BIT[contested])
            moves = [each for each in moves if each[1][1] == contested][:1]
        else:
            top, moves = standing, self._captures(board, foe, mover, waiter, ALL)
        for promise, step, gain in moves:
            if top > -DECIDED and (promise < 0 or not gain):
                break
            if not checked and standing + gain + _DELTA_MARGIN <= alpha:
                top = max(top, standing + gain + _DELTA_MARGIN)
                continue
            child = _made(board, own, foe, step)
            score = -(yield from self._quiesce(*child, -beta, -max(alpha, top), ply + 1, step[1]))
            if score > top:
                top = score
                if top >= beta:
                    break
        return top


def _captures_on_offer(survey: Survey, own: Squares, foe: Squares) -> int:
    _, mover, waiter = survey
    sides = ((mover, foe), (waiter, own))
    return sum((reach & prey).bit_count() for army, prey in sides for _, reach in army.officers)


def _made(board: Board, own: Squares, foe: Squares, step: Step) -> tuple[Board, Squares, Squares]:
    """The board after a step, with the pieces of its new mover and of the other side."""
    origin, target, _ = step
    child = after(board, step)
    if board[target]:
        return child, foe ^ BIT[target], own ^ BIT[origin] ^ BIT[target]
    if target == board[EN_PASSANT] or abs(target - origin) == 2:  # It may have moved two pieces.
        return child, *armies(child)
    return child, foe, own ^ BIT[origin] ^ BIT[target]

"""Judges a game from its last move back, so that what really followed informs each verdict."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.table import TableT
from bonkcade.core.coach.coach import Coach
from bonkcade.core.coach.grades import Grade, Praise
from bonkcade.core.coach.reasons import Blunder, explain
from bonkcade.core.coach.scout import Scout
from bonkcade.core.referee import Player, StateT
from bonkcade.core.search import DECIDED, Search, Verdict
from bonkcade.core.text import Text

# The chances in 100 that a move has to lose, for each grade.
LOSSES = {Grade.BLUNDER: 20, Grade.MISTAKE: 10, Grade.INACCURACY: 5}

_AS_GOOD = 8  # Hundredths. A move this close to the best counts as best.
_SAFELY_WON = 96  # Chances after a move. No other can be much better, so few nodes will do.
_ONLY_MOVE = 20  # The chances that every other move loses.
_HALF_MARKS = 10  # The loss that halves a move's accuracy.
_MOST_DOUBTS = 3  # Better-looking moves that are tried out, in one position.


@dataclass(frozen=True)
class Judgement(Generic[StateT]):
    player: Player
    grade: Grade
    loss: float
    praise: Praise | None = None
    reason: Text | None = None  # For an inaccuracy or worse.
    line: Sequence[StateT] = ()  # From before the move: what punishes it, or what it missed.

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)


class Analysis(Generic[StateT]):
    """`name` words a move in a state. Its tables are by the index of a state."""

    def __init__(
        self,
        game: BoardGame[TableT],
        coach: Coach[StateT],
        states: Sequence[StateT],
        name: Callable[[StateT, Any], str],
    ) -> None:
        self._game, self._coach, self._states, self._name = game, coach, states, name
        self._scout = Scout(game.referee, coach)
        self.chances: list[int | None] = [None] * len(states)  # The first player's, in percent.
        self.verdicts: dict[int, Verdict[object]] = {}
        self.judgements: dict[int, Judgement[StateT]] = {}  # Of the move made from there.

    @property
    def done(self) -> bool:
        return len(self.verdicts) == len(self._states)

    def run(self) -> Search[None]:
        states, scout, nodes = self._states, self._scout, self._coach.nodes
        for index, state in reversed(list(enumerate(states))):
            if index == len(states) - 1:
                # People resign when the win is clear to them, which can be many moves deep.
                verdict = yield from scout.weigh(state, 6 * nodes)
            elif (played := self._game.analyst.choice(state, states[index + 1])) is None:
                verdict = yield from scout.weigh(state, nodes)
            else:
                verdict = yield from self._judge(index, played)
            if self._game.referee.result(state):  # Or a draw that was passed by.
                verdict = Verdict(verdict.move, (yield from scout.weigh(state, 0)).score)
            scout.learn(state, verdict)
            score = -verdict.score if self._game.referee.turn(state) else verdict.score
            self.verdicts[index], self.chances[index] = verdict, round(scout.chance(score))
            yield

    def accuracy(self, player: Player) -> int | None:
        losses = [each.loss for each in self.judgements.values() if each.player == player]
        if not (self.done and losses):
            return None
        return round(sum(100 * 0.5 ** (loss / _HALF_MARKS) for loss in losses) / len(losses))

    def _judge(self, index: int, played: object) -> Search[Verdict[object]]:
        """The played move has had a whole search of its own, and the rest of the game."""
        scout, state, after = self._scout, self._states[index], self._states[index + 1]
        reply = self.verdicts[index + 1]
        own = Verdict(played, scout.backed_up(state, after, reply.score))
        other = yield from self._strongest_other(state, own)
        best = other if other and other.score > own.score else own
        loss, player = scout.loss(best.score, own.score), self._game.referee.turn(state)
        grade = _grade(loss, best.score, own.score)
        if best is not own and self._coach.is_suicide(after):
            grade = Grade.BLUNDER
        if grade in LOSSES:
            punished = [after] if reply.move is None else (yield from scout.line(after, reply.move))
            missed = yield from scout.line(state, best.move)
            blunder = Blunder([state, *punished], missed, best.score, own.score)
            reason, line = explain(self._game, self._coach, scout, self._name, blunder)
            self.judgements[index] = Judgement(player, grade, loss, None, reason, line)
        else:
            praise = self._praise(state, after, own.score, other.score) if other else None
            self.judgements[index] = Judgement(player, grade, loss, praise)
        return best

    def _strongest_other(
        self, state: StateT, own: Verdict[object]
    ) -> Search[Verdict[object] | None]:
        """One that would make the played move look bad has to stand being played out too."""
        scout, nodes = self._scout, self._coach.nodes
        share = 6 if scout.chance(own.score) >= _SAFELY_WON else 1
        other = yield from scout.best_other(state, nodes // share, [own.move])
        tried: list[Verdict[object]] = []
        while other and len(tried) < _MOST_DOUBTS:
            loss = scout.loss(other.score, own.score)
            if loss < LOSSES[Grade.INACCURACY] or other.score > DECIDED:
                return max([other, *tried], key=lambda each: each.score)
            plies = 3 if loss >= LOSSES[Grade.MISTAKE] else 1
            score = yield from scout.try_out(state, other.move, nodes * 2 // 3, plies)
            tried.append(Verdict(other.move, score))
            if scout.loss(other.score, score) < loss / 2:
                break
            without = [own.move, *(each.move for each in tried)]
            other = yield from scout.best_other(state, nodes // 2, without)
        return max(tried, key=lambda each: each.score, default=None)

    def _praise(self, state: StateT, after: StateT, own: int, other: int) -> Praise | None:
        scout, coach = self._scout, self._coach
        if own < other or scout.chance(own) < 45:
            return None
        if coach.is_sacrifice(state, after) and (own > DECIDED or scout.chance(other) < 90):
            return Praise.SACRIFICE
        stands_out = scout.loss(own, other) >= _ONLY_MOVE and scout.chance(other) < 65
        over = self._game.referee.result(after)
        return (
            Praise.ONLY_MOVE
            if stands_out and not (over or coach.is_obvious(state, after))
            else None
        )


def is_as_good(
    game: BoardGame[TableT], coach: Coach[StateT], before: StateT, after: StateT, best: int
) -> Search[bool]:
    """Whether the move between two states is at least good. `best` is the score to be had."""
    scout = Scout(game.referee, coach)
    own = yield from scout.try_out(before, game.analyst.choice(before, after), 2 * coach.nodes, 2)
    return scout.loss(best, own) < LOSSES[Grade.INACCURACY]


def _grade(loss: float, best: int, own: int) -> Grade:
    """Letting a forced win slip is an inaccuracy at least, however far ahead you stay."""
    least = Grade.BEST if best - own <= _AS_GOOD else Grade.GOOD
    least = Grade.INACCURACY if best > DECIDED >= own else least
    return next((grade for grade, lost in LOSSES.items() if loss >= lost), least)

"""Judges a game's moves, at a glance first, and then more deeply.

In each position it searches every move but the one that was played. That one's score comes from
the next position, so what really followed informs each verdict.

The verdicts, and the searches still to make, follow from the findings alone. So the end result is
the same however often the analysis is stopped, stored and taken up again.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.table import TableT
from bonkcade.core.coach import attention
from bonkcade.core.coach.coach import Coach
from bonkcade.core.coach.findings import Finding
from bonkcade.core.coach.judging import Judgement, judge
from bonkcade.core.referee import Player, StateT
from bonkcade.core.search import A_PLY, DECIDED, Search, win_in

_HALF_MARKS = 10  # The loss that halves a move's accuracy.
_LONGEST_LINE = 24  # Plies.


class Analysis(Generic[StateT]):
    """Its tables are by the index of a state."""

    def __init__(
        self,
        game: BoardGame[TableT],
        coach: Coach[StateT],
        states: Sequence[StateT],
        findings: Sequence[Finding] | None = None,
    ) -> None:
        self._referee, self._coach, self._states = game.referee, coach, states
        # None where no move can be judged.
        self._played = [*(game.analyst.choice(*move) for move in pairwise(states)), None]
        self.chances: list[int | None] = [None] * len(states)  # The first player's, in percent.
        self.judgements: dict[int, Judgement] = {}  # Of the move made from there. The last first.
        self._adopt(findings or [Finding()] * len(states))

    @property
    def done(self) -> bool:
        return not self._round

    @property
    def percent(self) -> int:
        return 100 if self.done else min(int(100 * attention.share_spent(self.findings)), 99)

    def run(self) -> Search[None]:
        """After each round of searches, `findings` is a new list."""
        while self._round:
            findings = list(self.findings)
            for index in self._round:
                findings[index] = yield from self._look_again(index)
            self._adopt(findings)
            yield

    def accuracy(self, player: Player) -> int | None:
        losses = [each.loss for each in self.judgements.values() if each.player == player]
        if not (self.done and losses):
            return None
        marks = sum(round(10_000 * 0.5 ** (loss / _HALF_MARKS)) for loss in losses)
        return round(marks / len(losses) / 100)

    def lines(self, index: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """That of a move which was played, and that of the best other move."""
        return self._played_line(index), self.findings[index].line

    def _played_line(self, index: int) -> tuple[str, ...]:
        """The move, and best play after it. That is the game's own for as long as it was best."""
        line = [str(self._played[index])]
        for at in range(index + 1, index + _LONGEST_LINE):
            judged = self.judgements.get(at)
            if not judged or judged.own < judged.best:
                return (*line, *self.findings[at].line)
            line.append(str(self._played[at]))
        return tuple(line)

    def _look_again(self, index: int) -> Search[Finding]:
        state, played, last = self._states[index], self._played[index], self.findings[index]
        if played is None and self._referee.result(state):
            return Finding(1)
        nodes = attention.nodes_for_next_look(self._coach, last)
        if not (verdict := (yield from self._coach.weigh(state, nodes, played))):
            return Finding(1)
        line = tuple(map(str, verdict.line[:_LONGEST_LINE]))
        earlier = last.score if last.looks else verdict.score
        return Finding(last.looks + 1, verdict.score, earlier, line)

    def _adopt(self, findings: Sequence[Finding]) -> None:
        """Works back from the end, as far as there are findings."""
        self.findings, score = findings, 0  # Of the position in hand, for its mover.
        for index, finding in reversed(list(enumerate(findings))):
            if not finding.looks:
                break
            state = self._states[index]
            turn = self._referee.turn(state)
            score = finding.score if self._played[index] is None else self._judge(index, score).best
            if result := self._referee.result(state):  # Or a draw that was passed by.
                score = win_in(0) * ((result.winner == turn) - (result.winner == 1 - turn))
            self.chances[index] = round(self._coach.chance(-score if turn else score))
        self._round = attention.next_round(self._coach, findings, self.judgements)

    def _judge(self, index: int, next_score: int) -> Judgement:
        before, after, finding = self._states[index], self._states[index + 1], self.findings[index]
        if abs(next_score) > DECIDED:
            next_score -= A_PLY if next_score > 0 else -A_PLY
        own = next_score if self._referee.turn(before) == self._referee.turn(after) else -next_score
        other, known = finding.score if finding.line else None, self.judgements.get(index)
        if not known or (known.own, known.other) != (own, other):
            self.judgements[index] = judge(self._referee, self._coach, (before, after), own, other)
        return self.judgements[index]


def is_as_good(
    game: BoardGame[TableT], coach: Coach[StateT], before: StateT, after: StateT
) -> Search[bool]:
    """Whether a review would leave the move between two states unmarked."""
    analysis = Analysis(game, coach, [before, after])
    yield from analysis.run()
    return not analysis.judgements[0].is_marked

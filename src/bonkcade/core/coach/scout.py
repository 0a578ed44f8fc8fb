"""Looks into a game's positions, and plays lines out from them."""

from collections.abc import Collection
from typing import Generic

from bonkcade.core.coach.coach import Coach
from bonkcade.core.referee import Referee, StateT
from bonkcade.core.search import DECIDED, Search, Verdict

WON = 2 * DECIDED
_A_PLY = 1000  # What a win loses for being a ply further off.
_LONGEST_LINE = 8


class Scout(Generic[StateT]):
    """Scores are for the side to move."""

    def __init__(self, referee: Referee[StateT], coach: Coach[StateT]) -> None:
        self._referee, self._coach, self._prober = referee, coach, coach.prober()

    def chance(self, score: int) -> float:
        """Of winning, in 100, with a draw as half a win. Only a forced result is certain."""
        if abs(score) > DECIDED:
            return 100 * (score > 0)
        lead = max(-5, min(score / self._coach.even_odds, 5))
        return max(1.0, min(100 / (1 + 3.0**-lead), 99.0))

    def loss(self, best: int, played: int) -> float:
        return max(self.chance(best) - self.chance(played), 0)

    def after(self, state: StateT, move: object) -> StateT:
        return self._referee.replay(state, str(move))

    def backed_up(self, before: StateT, after: StateT, score: int) -> int:
        """`after`'s score, as `before`'s mover sees it."""
        if abs(score) > DECIDED:
            score -= _A_PLY if score > 0 else -_A_PLY
        return score if self._referee.turn(before) == self._referee.turn(after) else -score

    def weigh(self, state: StateT, nodes: int) -> Search[Verdict[object]]:
        """Once the game is over, the verdict has no move."""
        if result := self._referee.result(state):
            won = result.winner == self._referee.turn(state)
            return Verdict(None, 0 if result.winner is None else WON if won else -WON)
        return (yield from self._prober.weigh(state, nodes)) or Verdict(None, 0)

    def best_other(
        self, state: StateT, nodes: int, without: Collection[object]
    ) -> Search[Verdict[object] | None]:
        return self._prober.weigh(state, nodes, without)

    def learn(self, state: StateT, verdict: Verdict[object]) -> None:
        """A draw by repetition belongs to one way of getting there, so it is no lesson."""
        if not self._referee.result(state):
            self._prober.learn(state, verdict)

    def try_out(self, state: StateT, move: object, nodes: int, plies: int) -> Search[int]:
        """The move's score, after playing on from it and working back as a review does."""
        after = self.after(state, move)
        verdict = yield from self.weigh(after, nodes)
        if plies > 1 and verdict.move is not None and abs(verdict.score) < DECIDED:
            score = yield from self.try_out(after, verdict.move, nodes, plies - 1)
            other = None
            if self.loss(verdict.score, score) > 2:
                other = yield from self.best_other(after, nodes, [verdict.move])
            verdict = other if other and other.score > score else Verdict(verdict.move, score)
        self.learn(after, verdict)
        return self.backed_up(state, after, verdict.score)

    def line(self, state: StateT, first: object) -> Search[list[StateT]]:
        """`state`, and best play after `first` up to the last capture or the end of the game."""
        line, material = [state, self.after(state, first)], self._coach.material
        while len(line) <= _LONGEST_LINE and not self._referee.result(line[-1]):
            if len(line) > 4 and material(line[-1]) == material(line[-3]) == material(line[-2]):
                break
            verdict = yield from self.weigh(line[-1], self._coach.nodes // 16)
            line.append(self.after(line[-1], verdict.move))
        if self._referee.result(line[-1]):
            return line
        if material(line[-1]) != material(line[-2]):
            return line[:2]  # The exchange isn't over, so the line proves nothing.
        while len(line) > 2 and material(line[-1]) == material(line[-2]):
            line.pop()
        return line

"""Weighs every position of a game, and finds the moves that cost the most."""

from collections.abc import Sequence
from typing import Any, Generic

from bonkcade.core.board.referee import Referee, StateT
from bonkcade.core.search import DECIDED, Search, Verdict
from bonkcade.core.study.analyst import Analyst
from bonkcade.core.study.messages import Mistake

MOST_MISTAKES = 5
LEAST_LOSS = 10  # Chances in 100.
_SECOND_LOOK = 3  # A suspect move is weighed again with this many times the nodes.
_CLEAR_LEAD = 65


class Analysis(Generic[StateT]):
    def __init__(
        self, referee: Referee[StateT], analyst: Analyst[StateT], frames: Sequence[StateT]
    ) -> None:
        self._referee, self._analyst, self._frames = referee, analyst, frames
        self.verdicts: list[Verdict[Any]] = []  # For the frames so far.
        self._losses: dict[int, tuple[int, Mistake]] = {}

    @property
    def done(self) -> bool:
        return len(self.verdicts) == len(self._frames)

    def run(self) -> Search[None]:
        analyst, frames = self._analyst, self._frames
        for index, frame in enumerate(frames):
            verdict = yield from analyst.weigh(frame, analyst.nodes)
            if index and self._loss(index - 1, verdict) >= LEAST_LOSS:
                nodes = _SECOND_LOOK * analyst.nodes
                self.verdicts[-1] = yield from analyst.weigh(frames[index - 1], nodes)
                verdict = yield from analyst.weigh(frame, nodes)
                if (loss := self._loss(index - 1, verdict)) >= LEAST_LOSS:
                    self._losses[index - 1] = loss, self._mistake(index - 1, verdict)
            self.verdicts.append(verdict)
            yield

    def chances(self) -> tuple[int, ...]:
        """The first player's."""
        return tuple(
            self._chance(-verdict.score if self._referee.turn(frame) else verdict.score)
            for frame, verdict in zip(self._frames, self.verdicts, strict=False)
        )

    def mistakes(self) -> tuple[Mistake, ...]:
        worst = sorted(self._losses, key=lambda index: -self._losses[index][0])[:MOST_MISTAKES]
        return tuple(self._losses[index][1] for index in sorted(worst))

    def standing(self, index: int) -> str:
        if index >= len(self.verdicts):
            return "This position hasn't been analysed yet."
        chance, verdict = self.chances()[index], self.verdicts[index]
        leader, lead = self._referee.sides[chance < 50], max(chance, 100 - chance)
        if lead == 100:
            return f"{leader} {'can force a win' if verdict.move else 'has won'}."
        if lead <= 55:
            return "The game is level." if verdict.move else "The game is drawn."
        how = "winning" if lead >= 75 else "ahead" if lead >= _CLEAR_LEAD else "a little ahead"
        return f"{leader} is {how}."

    def _chance(self, score: int) -> int:
        if abs(score) > DECIDED:
            return 100 * (score > 0)
        lead = 50 * abs(score) // (abs(score) + self._analyst.even_odds)
        return 50 + (lead if score > 0 else -lead)

    def _loss(self, index: int, reply: Verdict[Any]) -> int:
        best = self.verdicts[index]
        played = self._analyst.choice(self._frames[index], self._frames[index + 1])
        if played is None or played == best.move:
            return 0
        return self._chance(best.score) - self._chance(-reply.score)

    def _mistake(self, index: int, reply: Verdict[Any]) -> Mistake:
        analyst, before, after = self._analyst, *self._frames[index : index + 2]
        first, best = self._referee.turn(before) == 0, self.verdicts[index]
        played, better = (
            analyst.name(before, analyst.choice(before, after)),
            analyst.name(before, best.move),
        )
        harm = self._harm(before, after, best, reply)
        sentence = f"{self._referee.sides[not first]}'s {played} {harm}; {better} was better."
        return Mistake(index, analyst.label(after), first, sentence)

    def _harm(self, before: StateT, after: StateT, best: Verdict[Any], reply: Verdict[Any]) -> str:
        analyst = self._analyst
        foe = self._referee.sides[1 - self._referee.turn(before)]
        if reply.score > DECIDED:
            return f"lets {foe} force a win with {analyst.name(after, reply.move)}"
        if best.score > DECIDED:
            return "misses a forced win"
        traded = analyst.prize(before, analyst.choice(before, after))
        if (
            not traded
            and (missed := analyst.prize(before, best.move))
            and self._chance(best.score) > 55
        ):
            return f"misses the chance to take {missed}"
        if reply.move and (lost := analyst.prize(after, reply.move)):
            return f"lets {foe} take {lost} with {analyst.name(after, reply.move)}"
        if self._chance(best.score) >= _CLEAR_LEAD:
            return "throws away much of the lead"
        return (
            f"hands {foe} the advantage"
            if self._chance(best.score) > 40
            else "makes a bad position worse"
        )

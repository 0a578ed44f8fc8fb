"""Weighs every position of a game, and finds the moves that cost the most."""

from collections.abc import Sequence
from typing import Any, Generic

from bonkcade.core.search import DECIDED, Search, Verdict
from bonkcade.core.study.messages import Mistake
from bonkcade.core.study.subject import GameT, Subject

MOST_MISTAKES = 5
LEAST_LOSS = 10  # Chances in 100.
_SECOND_LOOK = 3  # A suspect move is weighed again with this many times the nodes.
_CLEAR_LEAD = 65


class Analysis(Generic[GameT]):
    def __init__(self, subject: Subject[GameT], frames: Sequence[GameT]) -> None:
        self._subject, self._frames = subject, frames
        self.verdicts: list[Verdict[Any]] = []  # For the frames so far.
        self._losses: dict[int, tuple[int, Mistake]] = {}

    @property
    def done(self) -> bool:
        return len(self.verdicts) == len(self._frames)

    def run(self) -> Search[None]:
        subject, frames = self._subject, self._frames
        for index, frame in enumerate(frames):
            verdict = yield from subject.weigh(frame, subject.nodes)
            if index and self._loss(index - 1, verdict) >= LEAST_LOSS:
                nodes = _SECOND_LOOK * subject.nodes
                self.verdicts[-1] = yield from subject.weigh(frames[index - 1], nodes)
                verdict = yield from subject.weigh(frame, nodes)
                if (loss := self._loss(index - 1, verdict)) >= LEAST_LOSS:
                    self._losses[index - 1] = loss, self._mistake(index - 1, verdict)
            self.verdicts.append(verdict)
            yield

    def chances(self) -> tuple[int, ...]:
        """The first player's."""
        return tuple(
            self._chance(verdict.score if self._subject.first_to_move(frame) else -verdict.score)
            for frame, verdict in zip(self._frames, self.verdicts, strict=False)
        )

    def mistakes(self) -> tuple[Mistake, ...]:
        worst = sorted(self._losses, key=lambda index: -self._losses[index][0])[:MOST_MISTAKES]
        return tuple(self._losses[index][1] for index in sorted(worst))

    def standing(self, index: int) -> str:
        if index >= len(self.verdicts):
            return "This position hasn't been analysed yet."
        chance, verdict = self.chances()[index], self.verdicts[index]
        leader, lead = self._subject.sides[chance < 50], max(chance, 100 - chance)
        if lead == 100:
            return f"{leader} {'can force a win' if verdict.move else 'has won'}."
        if lead <= 55:
            return "The game is level." if verdict.move else "The game is drawn."
        how = "winning" if lead >= 75 else "ahead" if lead >= _CLEAR_LEAD else "a little ahead"
        return f"{leader} is {how}."

    def _chance(self, score: int) -> int:
        if abs(score) > DECIDED:
            return 100 * (score > 0)
        lead = 50 * abs(score) // (abs(score) + self._subject.even_odds)
        return 50 + (lead if score > 0 else -lead)

    def _loss(self, index: int, reply: Verdict[Any]) -> int:
        best = self.verdicts[index]
        played = self._subject.choice(self._frames[index], self._frames[index + 1])
        if played is None or played == best.move:
            return 0
        return self._chance(best.score) - self._chance(-reply.score)

    def _mistake(self, index: int, reply: Verdict[Any]) -> Mistake:
        subject, before, after = self._subject, *self._frames[index : index + 2]
        first, best = subject.first_to_move(before), self.verdicts[index]
        played, better = (
            subject.write(before, subject.choice(before, after)),
            subject.write(before, best.move),
        )
        harm = self._harm(before, after, best, reply)
        sentence = f"{subject.sides[not first]}'s {played} {harm}; {better} was better."
        return Mistake(index, subject.label(after), first, sentence)

    def _harm(self, before: GameT, after: GameT, best: Verdict[Any], reply: Verdict[Any]) -> str:
        subject = self._subject
        foe = subject.sides[subject.first_to_move(before)]
        if reply.score > DECIDED:
            return f"lets {foe} force a win with {subject.write(after, reply.move)}"
        if best.score > DECIDED:
            return "misses a forced win"
        traded = subject.prize(before, subject.choice(before, after))
        if (
            not traded
            and (missed := subject.prize(before, best.move))
            and self._chance(best.score) > 55
        ):
            return f"misses the chance to take {missed}"
        if reply.move and (lost := subject.prize(after, reply.move)):
            return f"lets {foe} take {lost} with {subject.write(after, reply.move)}"
        if self._chance(best.score) >= _CLEAR_LEAD:
            return "throws away much of the lead"
        return (
            f"hands {foe} the advantage"
            if self._chance(best.score) > 40
            else "makes a bad position worse"
        )

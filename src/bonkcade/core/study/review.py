"""One game under review: the position on show, and its analysis."""

from collections.abc import Sequence
from typing import Any, Generic

from bonkcade.core.study.analysis import Analysis
from bonkcade.core.study.messages import ReviewView
from bonkcade.core.study.subject import GameT, Subject


class Review(Generic[GameT]):
    def __init__(
        self,
        subject: Subject[GameT],
        title: str,
        players: Sequence[str],
        frames: Sequence[GameT],
        problem: str | None,
    ) -> None:
        self._subject, self._title, self._problem = subject, title, problem
        self.players = players  # The first player's name, and the other's. Either may be empty.
        self.frames = frames
        self.index = 0
        self.stopped = False
        self._labels = ("Start", *map(subject.label, frames[1:]))
        self._analysis = Analysis(subject, frames)
        self._work = self._analysis.run()

    @property
    def frame(self) -> GameT:
        return self.frames[self.index]

    @property
    def analysing(self) -> bool:
        return not (self.stopped or self._analysis.done)

    @property
    def better_move(self) -> Any:
        """None unless a mistake was made in the position on show."""
        erred = any(mistake.index == self.index for mistake in self._analysis.mistakes())
        return self._analysis.verdicts[self.index].move if erred else None

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.frames) - 1))

    def think(self) -> bool:
        """Runs one slice. Says whether another position has been weighed."""
        weighed = len(self._analysis.verdicts)
        next(self._work)
        return len(self._analysis.verdicts) > weighed

    def view(self) -> ReviewView:
        analysis = self._analysis
        mistakes = analysis.mistakes()
        here = (mistake.sentence for mistake in mistakes if mistake.index == self.index)
        indexes = [mistake.index for mistake in mistakes]
        later = [index for index in indexes if index > self.index]
        return ReviewView(
            title=self._title,
            index=self.index,
            labels=self._labels,
            sentence=next(here, analysis.standing(self.index)),
            problem=self._problem,
            chances=analysis.chances(),
            mistakes=mistakes,
            next_mistake=next(iter(later + indexes), None),
            percent=100 * len(analysis.verdicts) // len(self.frames),
            analysing=self.analysing,
            can_play_on=self._subject.can_go_on(self.frame),
        )

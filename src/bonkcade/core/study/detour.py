"""A line on the board in place of the game: what a marked move allows, or what was better."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from bonkcade.core.board.game import BoardGame
from bonkcade.core.coach.grades import Grade
from bonkcade.core.coach.reasons import Explanation
from bonkcade.core.screen import Button
from bonkcade.core.study.messages import GoTo, LineView, ShowLine
from bonkcade.core.text import Text, _, pgettext, verbatim


@dataclass(frozen=True, slots=True)
class Detour:
    """It keeps the verdict that it began with, while the analysis goes on."""

    grade: Grade
    explanation: Explanation[object]
    better: bool
    step: int = 0  # Moves along the line.

    @property
    def states(self) -> Sequence[object]:
        return self.explanation.better if self.better else self.explanation.played

    @property
    def state(self) -> object:
        return self.states[self.step]

    def at(self, step: int, better: bool | None = None) -> "Detour":
        turned = self if better is None else replace(self, better=better)
        return replace(turned, step=max(0, min(step, len(turned.states) - 1)))

    def view(self, game: BoardGame[Any], index: int) -> LineView:
        """`index` is where the game waits."""
        names = enumerate(self._names(game), 1)
        return LineView(
            moves=tuple(Button(name, ShowLine(self.better, step)) for step, name in names),
            step=self.step,
            is_better=self.better,
            played=Button(pgettext("move", "Played"), ShowLine(better=False)),
            better=Button(pgettext("move", "Better"), ShowLine(better=True)),
            leave=Button(_("Back to the game"), GoTo(index), main=True),
        )

    def _names(self, game: BoardGame[Any]) -> list[Text]:
        """Only the first and the first player's are numbered."""
        analyst = game.analyst
        return [
            verbatim(
                analyst.name(before, analyst.choice(before, after))
                if ply and game.referee.turn(before)
                else analyst.label(after)
            )
            for ply, (before, after) in enumerate(pairwise(self.states))
        ]

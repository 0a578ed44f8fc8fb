"""A game under review: the position on show, and its analysis."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate
from textwrap import shorten
from typing import Any

from bonkcade.core.board.game import BoardGame, Change
from bonkcade.core.board.mode import BoardMode
from bonkcade.core.board.referee import Result
from bonkcade.core.board.saved import MAX_GAME_LENGTH, as_save_errors
from bonkcade.core.board.viewer import Role, Viewer
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import Mode, Refusal
from bonkcade.core.store import TAB_KEYS, SaveStore
from bonkcade.core.study.analysis import Analysis
from bonkcade.core.study.messages import ReviewView
from bonkcade.core.study.scoresheet import Scoresheet

REVIEW_KEY = f"{TAB_KEYS}review"


@dataclass(frozen=True, slots=True)
class SavedReview:
    """Version 1. The analysis isn't kept, as it comes out the same again."""

    sheet: Scoresheet
    title: str
    players: tuple[str, ...]  # The first player's name and the other's. Either may be empty.
    problem: str | None  # Why an opened game stops early.
    match: str | None  # The match that it was begun in.
    index: int = 0
    stopped: bool = False


REVIEW_FORMAT = SaveFormat("board-review", 1, SavedReview, MAX_GAME_LENGTH)


class Review(BoardMode):
    def __init__(
        self,
        game: BoardGame[Any],
        store: SaveStore,
        saved: SavedReview,
        behind: Callable[[], Viewer],
    ) -> None:
        """`behind` gives the viewer of the game that waits. Raises `SaveError`."""
        self.game, self._store, self.saved, self._behind = game, store, saved, behind
        self._written: SavedReview | None = None
        with as_save_errors():
            start = game.referee.begin(saved.sheet.rules, saved.sheet.fen)
            self._states = list(accumulate(saved.sheet.moves, game.referee.replay, initial=start))
        self._labels = ("Start", *map(game.analyst.label, self._states[1:]))
        self._analysis = Analysis(game.referee, game.analyst, self._states)
        self._work = self._analysis.run()
        self._show(saved.index)

    @property
    def state(self) -> Any:
        return self._states[self.saved.index]

    @property
    def busy(self) -> bool:
        return not (self.saved.stopped or self._analysis.done)

    def think(self) -> list[Any] | None:
        weighed = len(self._analysis.verdicts)
        next(self._work)
        return [] if len(self._analysis.verdicts) > weighed else None

    def handle(self, command: Any) -> list[Any]:
        return []

    def go_to(self, index: int) -> list[Any]:
        before, state = self.saved.index, self.state
        self._show(index)
        if self.saved.index == before + 1:
            return self.game.step_events(state, self.state)
        return [] if self.saved.index == before else self.announce(Change.JUMPED)

    def analyse(self, on: bool) -> None:
        self.saved = replace(self.saved, stopped=not on)

    def viewer(self) -> Viewer:
        behind, index, analysis = self._behind(), self.saved.index, self._analysis
        erred = any(mistake.index == index for mistake in analysis.mistakes())
        first, second, *_ = *self.saved.players, "", ""
        return Viewer(
            Role.REVIEW,
            Mode.PAUSED,
            behind.rules,
            behind.seating,
            Refusal("reviewing", "This is a review. Play on tries a move."),
            names=(first, second),
            better_move=analysis.verdicts[index].move if erred else None,
        )

    def scoresheet(self) -> Scoresheet:
        return self.saved.sheet

    def save(self) -> None:
        if self.saved != self._written:
            self._written = self.saved
            self._store.put(REVIEW_KEY, REVIEW_FORMAT.write(self.saved))

    def view(self) -> ReviewView:
        analysis, index = self._analysis, self.saved.index
        mistakes = analysis.mistakes()
        here = (mistake.sentence for mistake in mistakes if mistake.index == index)
        indexes = [mistake.index for mistake in mistakes]
        later = [each for each in indexes if each > index]
        return ReviewView(
            title=self.saved.title,
            index=index,
            labels=self._labels,
            sentence=next(here, analysis.standing(index)),
            problem=self.saved.problem,
            chances=analysis.chances(),
            mistakes=mistakes,
            next_mistake=next(iter(later + indexes), None),
            percent=100 * len(analysis.verdicts) // len(self._states),
            analysing=self.busy,
            can_play_on=self.game.analyst.can_go_on(self.state),
            result=self._result(),
        )

    def _show(self, index: int) -> None:
        self.saved = replace(self.saved, index=max(0, min(index, len(self._states) - 1)))
        self.table = self.game.table(
            self.state, replace(self.game.first_seating, bot=False), Rng(0)
        )

    def _result(self) -> str | None:
        """The scoresheet's, which the board may not show: a resignation, say."""
        written = self.saved.sheet.tag("Result")
        if written not in tuple(Result):
            return shorten(written, 40, placeholder="…") or None
        winner = Result(written).winner
        if winner is None:
            return "½–½ · Drawn"
        return f"{written.replace('-', '–')} · {self.game.referee.sides[winner]} won"

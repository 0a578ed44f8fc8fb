"""A game under review: the position on show, and its analysis."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from bonkcade.core.board.game import BoardGame, Change
from bonkcade.core.board.mode import GameMode
from bonkcade.core.board.referee import Player, Result
from bonkcade.core.board.saved import MAX_GAME_LENGTH, as_save_errors
from bonkcade.core.board.viewer import Role, Viewer
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.search import Search, Verdict
from bonkcade.core.session import Mode, Refusal
from bonkcade.core.store import TAB_KEYS, SaveStore
from bonkcade.core.study.messages import Badge, Grade, Mistake, Praise, ReviewView
from bonkcade.core.study.scoresheet import Scoresheet

if TYPE_CHECKING:
    from bonkcade.core.coach.analysis import Analysis, Judgement

REVIEW_KEY = f"{TAB_KEYS}review"
LINE_STEP_MS = 1100

_FAULTS = (Grade.MISTAKE, Grade.BLUNDER)
_BADGES = {
    Grade.BEST: "Best",
    Grade.GOOD: "Good",
    Grade.INACCURACY: "Inaccuracy",
    Grade.MISTAKE: "Mistake",
    Grade.BLUNDER: "Blunder",
    Praise.SACRIFICE: "Brilliant!",
    Praise.ONLY_MOVE: "Great find!",
}
_PRAISE = {
    Praise.SACRIFICE: "A sacrifice, and a sound one.",
    Praise.ONLY_MOVE: "Every other move was much worse.",
}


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
    own: Player | None = None  # The side that this player had, if they had only one.


REVIEW_FORMAT = SaveFormat("board-review", 1, SavedReview, MAX_GAME_LENGTH)


class Review(GameMode):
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
        self._analysis: Analysis[Any] | None = None
        self._work: Search[None] | None = None
        self._line: Sequence[Any] = ()  # While one is played out: the state on show, and the rest.
        self._line_ms = 0
        self._show(saved.index)

    @property
    def state(self) -> Any:
        return self._states[self.saved.index]

    @property
    def busy(self) -> bool:
        analysis = self._begun()
        return analysis is not None and not (self.saved.stopped or analysis.done)

    def think(self) -> list[Any] | None:
        assert self._analysis
        weighed = len(self._analysis.verdicts)
        self._work = self._work or self._analysis.run()
        next(self._work)
        return [] if len(self._analysis.verdicts) > weighed else None

    def tick(self, ms: int) -> list[Any] | None:
        self._line_ms -= ms
        if not self._line or self._line_ms > 0:
            return None
        return self._step_along() if len(self._line) > 1 else self.go_to(self.saved.index)

    def handle(self, command: Any) -> list[Any]:
        return []

    def go_to(self, index: int) -> list[Any]:
        before, state, astray = self.saved.index, self.state, bool(self._line)
        self._show(index)
        if self.saved.index == before + 1 and not astray:
            return self.game.step_events(state, self.state)
        return self.announce(Change.JUMPED) if astray or self.saved.index != before else []

    def show_line(self) -> list[Any]:
        if self._line or not (fault := self._slip_ahead()):
            return self.go_to(self.saved.index)
        self._line = fault.line
        return self._step_along()

    def analyse(self, on: bool) -> None:
        self.saved = replace(self.saved, stopped=not on)

    def own_mistakes(self) -> list[tuple[Any, Verdict[Any], Any]]:
        """Each one's position, the verdict on that, and the move that was played."""
        analysis, states, choice = self._analysis, self._states, self.game.analyst.choice
        return [
            (states[at], analysis.verdicts[at], choice(states[at], states[at + 1]))
            for at, fault in self._faults()
            if analysis and self.saved.own in (None, fault.player)
        ]

    def viewer(self) -> Viewer:
        behind, analysis = self._behind(), self._analysis
        erred = self._slip_ahead() and not self._line
        first, second, *_ = *self.saved.players, "", ""
        return Viewer(
            Role.REVIEW,
            Mode.PAUSED,
            behind.rules,
            behind.seating,
            Refusal("reviewing", "This is a review. Play on tries a move."),
            names=(first, second),
            better_move=analysis.verdicts[self.saved.index].move if analysis and erred else None,
        )

    def scoresheet(self) -> Scoresheet:
        return self.saved.sheet

    def save(self) -> None:
        if self.saved != self._written:
            self._written = self.saved
            self._store.put(REVIEW_KEY, REVIEW_FORMAT.write(self.saved))

    def view(self) -> ReviewView:
        analysis, index, judged = self._analysis, self.saved.index, self._judgements
        mistakes = tuple(
            Mistake(at, self._labels[at + 1], fault.player == 0, fault.reason or "", fault.grade)
            for at, fault in self._faults()
        )
        indexes = [mistake.index for mistake in mistakes]
        later = [each for each in indexes if each > index]
        (badge, sentence), ahead = self._comment(), self._slip_ahead() is not None
        return ReviewView(
            title=self.saved.title,
            index=index,
            labels=self._labels,
            sentence=sentence,
            problem=self.saved.problem,
            chances=analysis.chances() if analysis else (None,) * len(self._states),
            mistakes=mistakes,
            next_mistake=next(iter(later + indexes), None),
            percent=100 * len(analysis.verdicts) // len(self._states) if analysis else 0,
            analysing=not (self.saved.stopped or (analysis and analysis.done)),
            can_play_on=self.game.analyst.can_go_on(self.state),
            result=self._result(),
            verdicts=tuple(
                judged[at].grade if at in judged else None for at in range(len(self._states) - 1)
            ),
            highlights=tuple(at + 1 for at in sorted(judged) if judged[at].praise),
            badge=Badge(badge, f"{self._labels[index + ahead]} · {_BADGES[badge]}")
            if badge
            else None,
            accuracy=self._accuracy(),
            can_show_line=ahead,
            showing_line=bool(self._line),
            can_try_again=not self.busy and bool(self.own_mistakes()),
        )

    def _begun(self) -> "Analysis[Any] | None":
        # A browser gets the coach a moment after the game has started.
        with suppress(ImportError):
            from bonkcade.core.coach.analysis import Analysis

            game = self.game
            self._analysis = self._analysis or Analysis(game, self._states, game.analyst.name)
        return self._analysis

    @property
    def _judgements(self) -> "dict[int, Judgement[Any]]":
        return self._analysis.judgements if self._analysis else {}

    def _faults(self) -> "list[tuple[int, Judgement[Any]]]":
        return [
            (at, each) for at, each in sorted(self._judgements.items()) if each.grade in _FAULTS
        ]

    def _slip_ahead(self) -> "Judgement[Any] | None":
        """A mistake is shown from the position before it, where the better move can be drawn."""
        ahead = self._judgements.get(self.saved.index)
        return ahead if ahead and ahead.grade in _FAULTS else None

    def _comment(self) -> tuple[Grade | Praise | None, str]:
        if not self._analysis:
            return None, "The coach is still on its way."
        if ahead := self._slip_ahead():
            return ahead.grade, ahead.reason or ""
        standing = self._analysis.standing(self.saved.index)
        if not (last := self._judgements.get(self.saved.index - 1)):
            return None, standing
        if last.praise:
            return last.praise, f"{_PRAISE[last.praise]} {standing}"
        return (
            last.grade,
            last.reason if last.grade is Grade.INACCURACY and last.reason else standing,
        )

    def _accuracy(self) -> str | None:
        marks = (self._analysis.accuracy(player) if self._analysis else None for player in (0, 1))
        sides = zip(self.game.referee.sides, marks, strict=True)
        return " · ".join(f"{side} {mark}%" for side, mark in sides if mark is not None) or None

    def _step_along(self) -> list[Any]:
        """The last position is held for longer."""
        before, *self._line = self._line
        self._line_ms = LINE_STEP_MS * (1 if len(self._line) > 1 else 2)
        self._lay_out(self._line[0])
        return self.game.step_events(before, self._line[0])

    def _show(self, index: int) -> None:
        self.saved = replace(self.saved, index=max(0, min(index, len(self._states) - 1)))
        self._line = ()
        self._lay_out(self.state)

    def _lay_out(self, state: Any) -> None:
        self.table = self.game.table(state, replace(self.game.first_seating, bot=False), Rng(0))

    def _result(self) -> str | None:
        """The scoresheet's, which the board may not show: a resignation, say."""
        written = self.saved.sheet.tag("Result")
        if written not in tuple(Result):
            return shorten(written, 40, placeholder="…") or None
        winner = Result(written).winner
        if winner is None:
            return "½–½ · Drawn"
        return f"{written.replace('-', '–')} · {self.game.referee.sides[winner]} won"

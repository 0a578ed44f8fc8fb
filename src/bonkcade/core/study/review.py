"""A game under review: the position on show, and its analysis."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from textwrap import shorten
from typing import Any

from bonkcade.core.board.game import Change, Events, Tap
from bonkcade.core.board.mode import Context, GameMode
from bonkcade.core.board.saved import MAX_GAME_LENGTH, as_save_errors
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.viewer import Narration, Viewer
from bonkcade.core.coach.analysis import Analysis, Judgement
from bonkcade.core.coach.coach import Coach
from bonkcade.core.coach.grades import Grade, Praise
from bonkcade.core.codec import Message
from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.core.referee import Player, Result, StateT
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.search import Search, Verdict
from bonkcade.core.session import Refusal, Status
from bonkcade.core.store import TAB_KEYS
from bonkcade.core.study import messages
from bonkcade.core.study.messages import Badge, Mistake, ReviewView

REVIEW_KEY = f"{TAB_KEYS}review"
LINE_STEP_MS = 1100

_FAULTS = (Grade.MISTAKE, Grade.BLUNDER)
_PRAISE = {
    Praise.SACRIFICE: "A sacrifice, and a sound one.",
    Praise.ONLY_MOVE: "Every other move was much worse.",
}


@dataclass(frozen=True, slots=True)
class SavedReview:
    """The analysis isn't kept, as it comes out the same again."""

    sheet: Scoresheet
    title: str
    players: tuple[str, ...]  # The first player's name and the other's. Either may be empty.
    problem: str | None  # Why an opened game stops early.
    match: str | None  # The match that it was begun in.
    index: int = 0
    stopped: bool = False
    own: Player | None = None  # The side that this player had, if they had only one.


# Version 2's sheet has a file's notes. JSON spells a letter in up to six characters.
_VERSION_1 = SaveFormat("board-review", 1, SavedReview, MAX_GAME_LENGTH + 6 * MAX_FILE_BYTES)
REVIEW_FORMAT = _VERSION_1.then(SavedReview, lambda saved: saved)


class Review(GameMode):
    covers = True

    def __init__(self, context: Context, coach: Coach[StateT], saved: SavedReview) -> None:
        """Raises `SaveError`."""
        super().__init__(context)
        game, self.saved = context.game, saved
        self._written: SavedReview | None = None
        with as_save_errors():
            start = game.referee.begin(saved.sheet.rules, saved.sheet.fen)
            self.states = list(accumulate(saved.sheet.moves, game.referee.replay, initial=start))
        self.labels = ("Start", *map(game.analyst.label, self.states[1:]))
        self.analysis = Analysis(game, coach, self.states, game.analyst.name)
        self._work: Search[None] | None = None
        self._line: Sequence[Any] = ()  # While one is played out: the state on show, and the rest.
        self._line_ms = 0
        self._show(saved.index)

    @property
    def state(self) -> Any:
        return self.states[self.saved.index]

    @property
    def showing_line(self) -> bool:
        return bool(self._line)

    @property
    def busy(self) -> bool:
        return not (self.saved.stopped or self.analysis.done)

    def think(self) -> Events | None:
        weighed = len(self.analysis.verdicts)
        self._work = self._work or self.analysis.run()
        next(self._work)
        return [] if len(self.analysis.verdicts) > weighed else None

    def tick(self, ms: int) -> Events | None:
        self._line_ms -= ms
        if not self._line or self._line_ms > 0:
            return None
        return self._step_along() if len(self._line) > 1 else self.go_to(self.saved.index)

    def handle(self, command: Message) -> Events | None:
        match command:
            case messages.GoTo(index, relative) if self.is_shown:
                return self.go_to(index + relative * self.saved.index)
            case messages.ShowLine() if self.is_shown:
                return self._show_line()
            case messages.Analyse(on) if self.is_shown:
                self.saved = replace(self.saved, stopped=not on)
                return []
        return [] if isinstance(command, Tap) else None

    def go_to(self, index: int) -> Events:
        before, state, astray = self.saved.index, self.state, bool(self._line)
        self._show(index)
        if self.saved.index == before + 1 and not astray:
            return self.game.analyst.step_events(state, self.state)
        return self.announce(Change.JUMPED) if astray or self.saved.index != before else []

    def _show_line(self) -> Events:
        if self._line or not (fault := self.slip_ahead()):
            return self.go_to(self.saved.index)
        self._line = fault.line
        return self._step_along()

    def own_mistakes(self) -> list[tuple[Any, Verdict[Any], Any]]:
        """Each one's position, the verdict on that, and the move that was played."""
        analysis, states, choice = self.analysis, self.states, self.game.analyst.choice
        return [
            (states[at], analysis.verdicts[at], choice(states[at], states[at + 1]))
            for at, fault in self.faults()
            if self.saved.own in (None, fault.player)
        ]

    def viewer(self) -> Viewer:
        behind, analysis = self.context.stack.own_game.viewer(), self.analysis
        erred = self.slip_ahead() and not self._line
        first, second, *_ = *self.saved.players, "", ""
        return Viewer(
            Status.PAUSED,
            behind.rules,
            behind.seating,
            Refusal("reviewing", "This is a review. Play on tries a move."),
            names=(first, second),
            narration=Narration(self.labels[self.saved.index], self.comment()[1]),
            better_move=analysis.verdicts[self.saved.index].move if erred else None,
        )

    def panel(self) -> ReviewView:
        return review_view(self)

    def scoresheet(self) -> Scoresheet:
        return self.saved.sheet

    def settle(self, events: Events) -> Events:
        if self.saved != self._written:
            self._written = self.saved
            self.context.store.put(REVIEW_KEY, REVIEW_FORMAT.write(self.saved))
        return events

    def close(self) -> None:
        self.context.store.put(REVIEW_KEY, None)

    def comment(self) -> tuple[Grade | Praise | None, str]:
        """On the position that is on show."""
        if ahead := self.slip_ahead():
            return ahead.grade, ahead.reason or ""
        standing = self.analysis.standing(self.saved.index)
        if not (last := self.judgements.get(self.saved.index - 1)):
            return None, standing
        if last.praise:
            return last.praise, f"{_PRAISE[last.praise]} {standing}"
        slight = last.grade is Grade.INACCURACY
        return last.grade, last.reason if slight and last.reason else standing

    @property
    def judgements(self) -> dict[int, Judgement[Any]]:
        return self.analysis.judgements

    def faults(self) -> list[tuple[int, Judgement[Any]]]:
        return [(at, each) for at, each in sorted(self.judgements.items()) if each.grade in _FAULTS]

    def slip_ahead(self) -> Judgement[Any] | None:
        """A mistake is shown from the position before it, where the better move can be drawn."""
        ahead = self.judgements.get(self.saved.index)
        return ahead if ahead and ahead.grade in _FAULTS else None

    def _step_along(self) -> Events:
        """The last position is held for longer."""
        before, *self._line = self._line
        self._line_ms = LINE_STEP_MS * (1 if len(self._line) > 1 else 2)
        self._lay_out(self._line[0])
        return self.game.analyst.step_events(before, self._line[0])

    def _show(self, index: int) -> None:
        self.saved = replace(self.saved, index=max(0, min(index, len(self.states) - 1)))
        self._line = ()
        self._lay_out(self.state)

    def _lay_out(self, state: Any) -> None:
        self.table = self.game.table(
            state, replace(self.game.house_rules.first_seating, bot=False), Rng(0)
        )


_BADGES = {
    Grade.BEST: "Best",
    Grade.GOOD: "Good",
    Grade.INACCURACY: "Inaccuracy",
    Grade.MISTAKE: "Mistake",
    Grade.BLUNDER: "Blunder",
    Praise.SACRIFICE: "Brilliant!",
    Praise.ONLY_MOVE: "Great find!",
}


def review_view(review: Review) -> ReviewView:
    analysis, index, judged = review.analysis, review.saved.index, review.judgements
    mistakes = tuple(
        Mistake(at, review.labels[at + 1], fault.player == 0, fault.reason or "", fault.grade)
        for at, fault in review.faults()
    )
    indexes = [mistake.index for mistake in mistakes]
    later = [each for each in indexes if each > index]
    (badge, sentence), ahead = review.comment(), review.slip_ahead() is not None
    return ReviewView(
        title=review.saved.title,
        index=index,
        labels=review.labels,
        sentence=sentence,
        problem=review.saved.problem,
        chances=analysis.chances(),
        mistakes=mistakes,
        next_mistake=next(iter(later + indexes), None),
        percent=100 * len(analysis.verdicts) // len(review.states),
        analysing=review.busy,
        can_play_on=review.game.analyst.can_go_on(review.state),
        result=_result(review),
        verdicts=tuple(
            judged[at].grade if at in judged else None for at in range(len(review.states) - 1)
        ),
        highlights=tuple(at + 1 for at in sorted(judged) if judged[at].praise),
        badge=Badge(badge, f"{review.labels[index + ahead]} · {_BADGES[badge]}") if badge else None,
        accuracy=_accuracy(review),
        can_show_line=ahead,
        showing_line=review.showing_line,
        can_try_again=not review.busy and bool(review.own_mistakes()),
    )


def _accuracy(review: Review) -> str | None:
    marks = map(review.analysis.accuracy, (0, 1))
    sides = zip(review.game.referee.sides, marks, strict=True)
    return " · ".join(f"{side} {mark}%" for side, mark in sides if mark is not None) or None


def _result(review: Review) -> str | None:
    """The scoresheet's, which the board may not show: a resignation, say."""
    written = review.saved.sheet.tag("Result")
    if written not in tuple(Result):
        return shorten(written, 40, placeholder="…") or None
    winner = Result(written).winner
    if winner is None:
        return "½–½ · Drawn"
    return f"{written.replace('-', '–')} · {review.game.referee.sides[winner]} won"

"""A game under review: the position on show, and its analysis."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from bonkcade.core.board.game import Change, Narration, Viewer
from bonkcade.core.board.history import Finished
from bonkcade.core.board.mode import Context, GameMode
from bonkcade.core.board.saved import MAX_GAME_LENGTH, as_save_errors
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.session import Tap
from bonkcade.core.board.table import Events
from bonkcade.core.coach.analysis import Analysis
from bonkcade.core.coach.coach import Coach
from bonkcade.core.coach.findings import read_findings, write_findings
from bonkcade.core.coach.grades import Grade, Praise
from bonkcade.core.coach.judging import Judgement
from bonkcade.core.coach.reasons import Explanation, explain
from bonkcade.core.codec import Message
from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.core.referee import Player
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.screen import Button
from bonkcade.core.search import Search
from bonkcade.core.session import Refusal, Status
from bonkcade.core.store import TAB_KEYS
from bonkcade.core.study import habits, messages, wording
from bonkcade.core.study.detour import Detour
from bonkcade.core.study.messages import Analyse, GoTo, HabitView, Mistake, ReviewView, ShowLine
from bonkcade.core.text import Text, _, listed, pgettext, verbatim

REVIEW_KEY = f"{TAB_KEYS}review"
ANALYSIS_KEY = f"{TAB_KEYS}analysis"


@dataclass(frozen=True, slots=True)
class SavedReview:
    """Its analysis changes far more often, so that has a key of its own."""

    sheet: Scoresheet
    title: Text
    players: tuple[Text, ...]  # The first player's name and the other's. Either may be empty.
    problem: Text | None  # Why an opened game stops early.
    match: str | None  # The match that it was begun in.
    index: int = 0
    stopped: bool = False
    own: Player | None = None  # The side that this player had, if they had only one.


_MAX_LENGTH = MAX_GAME_LENGTH + 6 * MAX_FILE_BYTES  # JSON spells a letter in up to six characters.
_VERSION_1 = SaveFormat("board-review", 1, SavedReview, _MAX_LENGTH, keeps_messages=True)
REVIEW_FORMAT = _VERSION_1.then(SavedReview, lambda saved: saved)  # Its sheet has a file's notes.


@dataclass(frozen=True, slots=True)
class _Comment:
    badge: Text
    verdict: Grade | Praise | None
    sentence: Text


class Review(GameMode):
    covers = True

    def __init__(
        self, context: Context, coach: Coach[object], saved: SavedReview, resumed: bool = False
    ) -> None:
        """Raises `SaveError`."""
        super().__init__(context)
        coach.load()
        game, self.saved = context.game, saved
        with as_save_errors():
            start = game.referee.begin(saved.sheet.rules, saved.sheet.fen)
            self.states = list(accumulate(saved.sheet.moves, game.referee.replay, initial=start))
        labels = map(game.analyst.label, self.states[1:])
        self._labels = (pgettext("position", "Start"), *map(verbatim, labels))
        read = partial(read_findings, saved.sheet)
        findings = context.store.load(ANALYSIS_KEY, read) if resumed else None
        self.analysis = Analysis(game, coach, self.states, findings)
        self._work = self.analysis.run()
        self._coach = coach
        self._noting: Search[None] | None = None
        self._explained: tuple[object, Explanation[object]] | None = None
        self._explain = partial(explain, game, coach, game.analyst.name)
        self._written: SavedReview | None = None
        self._findings_written: object = findings
        self._detour: Detour | None = None
        self._show(saved.index)

    @property
    def state(self) -> object:
        return self.states[self.saved.index]

    @property
    def busy(self) -> bool:
        return self._noting is not None or not (self.saved.stopped or self.analysis.done)

    def think(self) -> Events | None:
        if self._noting:
            return self._note_on(self._noting)
        analysis, findings = self.analysis, self.analysis.findings
        next(self._work)
        if analysis.findings is findings:
            return None
        # The first glance is noted too, as many a review is left before its end.
        has_glanced = analysis.findings[0].looks and not findings[0].looks
        if (has_glanced or analysis.done) and (played := self._own_game()):
            self._noting = habits.take_note(
                self.context, self._coach, played, self.states, analysis
            )
        return []

    def handle(self, command: Message) -> Events | None:
        match command if self.is_shown else None:
            case GoTo(index, relative=True) if detour := self._detour:
                return self._follow(detour.at(detour.step + index))
            case GoTo(index, relative):
                return self._go_to(index + relative * self.saved.index)
            case ShowLine(better, step):
                detour = self._detour or self._detour_here()
                return self._follow(detour.at(step, better)) if detour else []
            case Analyse(on):
                self.saved = replace(self.saved, stopped=not on)
                return []
        return [] if isinstance(command, Tap) else None

    def stop_line(self) -> Events:
        return self._go_to(self.saved.index)

    def own_faults(self) -> list[int]:
        """The positions that they were played in."""
        return [at for at, fault in self._faults() if self.saved.own in (None, fault.player)]

    def viewer(self) -> Viewer:
        behind, comment = self.context.stack.own_game.viewer(), self._comment()
        first, second = (*self.saved.players, "", "")[:2]
        return Viewer(
            Status.PAUSED,
            behind.rules,
            behind.seating,
            Refusal("reviewing", _("This is a review. Play on tries a move.")),
            names=(first, second),
            narration=Narration(self._labels[self.saved.index], comment.sentence),
            better_move=self._better_move(),
        )

    def panel(self) -> ReviewView:
        analysis, saved, sides = self.analysis, self.saved, self.game.referee.sides
        comment, subject = self._comment(), analysis.judgements.get(self._subject())
        mistakes = tuple(self._mistake(at, fault) for at, fault in self._faults())
        marks = ((side, analysis.accuracy(player)) for player, side in enumerate(sides))
        try_again = Button(_("Try again"), messages.TryAgain(), main=True)
        can_play_on = self.game.analyst.can_go_on(self.state)
        play_on, habit = Button(_("Play on"), messages.PlayOn(), enabled=can_play_on), self._habit()
        return ReviewView(
            title=saved.title,
            index=saved.index,
            labels=self._labels,
            badge=comment.badge,
            verdict=comment.verdict,
            sentence=comment.sentence,
            accuracy=listed(_("{side} {n}%", side=side, n=n) for side, n in marks if n is not None),
            result=wording.result_in_words(sides, saved.sheet.tag("Result")),
            problem=saved.problem,
            chances=tuple(analysis.chances),
            mistakes=mistakes,
            highlights=tuple(at + 1 for at, each in analysis.judgements.items() if each.praise),
            percent=analysis.percent,
            line=self._detour.view(self.game, saved.index) if self._detour else None,
            why=Button(_("Why?"), ShowLine(), enabled=bool(subject and subject.is_marked)),
            next_mistake=self._next_mistake([mistake.index for mistake in mistakes]),
            analyse=None if analysis.done else self._switch(analysis.percent),
            try_again=try_again if not self.busy and self.own_faults() else None,
            play_on=replace(habit.train, main=False) if habit else play_on,
        )

    def scoresheet(self) -> Scoresheet:
        return self.saved.sheet

    def settle(self, events: Events) -> Events:
        if self.saved != self._written:
            self._written = self.saved
            self.context.store.put(REVIEW_KEY, REVIEW_FORMAT.write(self.saved))
        if (findings := self.analysis.findings) is not self._findings_written:
            self._findings_written = findings
            self.context.store.put(ANALYSIS_KEY, write_findings(self.saved.sheet, findings))
        return events

    def close(self) -> None:
        self.context.store.put(REVIEW_KEY, None)
        self.context.store.put(ANALYSIS_KEY, None)

    def _own_game(self) -> Finished | None:
        return habits.own_game(self.context, self.saved.sheet, self.saved.own)

    def _note_on(self, noting: Search[None]) -> Events | None:
        for _pause in noting:
            return None
        self._noting = None
        return []

    def _habit(self) -> HabitView | None:
        """It sums up at either end of the player's own game, unless a mark is explained there."""
        judged = self.analysis.judgements.get(self._subject())
        is_free = not (self._detour or (judged and judged.is_marked) or self.busy)
        at_start = not (self.saved.index or self.saved.sheet.fen)
        # Its button takes the place of Play on, which is of no use there.
        at_an_end = at_start or not self.game.analyst.can_go_on(self.state)
        if is_free and at_an_end and self._own_game():
            return habits.habit_view(self.context, self._coach)
        return None

    def _subject(self) -> int:
        """The move that is talked about, by the position that it was played in.

        It is the last one, unless a mistake comes next: then the better move can be drawn.
        """
        ahead = self.analysis.judgements.get(self.saved.index)
        return self.saved.index - (not (ahead and ahead.is_fault))

    def _comment(self) -> _Comment:
        referee, index, at = self.game.referee, self.saved.index, self._subject()
        if detour := self._detour:
            grade = Grade.BEST if detour.better else detour.grade
            label = verbatim(self.game.analyst.label(detour.states[1]))
            badge = listed([label, wording.VERDICTS[grade]])
            return _Comment(badge, grade, detour.explanation.reason)
        if habit := self._habit():
            summary = _("What costs you most: {habit}.", habit=habit.name)
            return _Comment(_("Your habit"), None, listed([summary, habit.evidence], " "))
        over = bool(referee.result(self.state))
        sentence = wording.standing(referee.sides, self.analysis.chances[index], over)
        if not (judged := self.analysis.judgements.get(at)):
            return _Comment(self._labels[index], None, sentence)
        is_explained = at == index or judged.grade is Grade.INACCURACY
        return _Comment(
            listed([self._labels[at + 1], wording.verdict_on(judged)]),
            judged.praise or judged.grade,
            self._explanation(at).reason if is_explained else wording.remark_on(judged, sentence),
        )

    def _explanation(self, at: int) -> Explanation[object]:
        """The last one is kept, as its lines are slow to play out."""
        judged, lines = self.analysis.judgements[at], self.analysis.lines(at)
        if not self._explained or self._explained[0] != (at, judged, lines):
            self._explained = (at, judged, lines), self._explain(self.states[at], judged, lines)
        return self._explained[1]

    def _better_move(self) -> object:
        """It is pointed out in the position where it could have been played."""
        if self._detour:
            line = () if self._detour.step else self._detour.explanation.better
        else:
            index = self.saved.index
            line = self._explanation(index).better if self._subject() == index else ()
        return self.game.analyst.choice(line[0], line[1]) if line else None

    def _detour_here(self) -> Detour | None:
        judged = self.analysis.judgements.get(at := self._subject())
        if not (judged and judged.is_marked):
            return None
        explanation = self._explanation(at)
        return Detour(judged.grade, explanation, better=not explanation.by_played)

    def _faults(self) -> list[tuple[int, Judgement]]:
        """In the order played."""
        judged = reversed(self.analysis.judgements.items())
        return [(at, each) for at, each in judged if each.is_fault]

    def _mistake(self, at: int, fault: Judgement) -> Mistake:
        mark = "??" if fault.grade is Grade.BLUNDER else "?"
        return Mistake(at, listed([self._labels[at + 1], mark], ""), fault.player == 0)

    def _next_mistake(self, places: list[int]) -> Button:
        """After the last comes the first."""
        label = _("Next mistake") if places or not self.analysis.done else _("No big mistakes")
        later = [at for at in places if at > self.saved.index]
        return Button(label, GoTo([*later, *places, 0][0]), enabled=bool(places))

    def _switch(self, percent: int) -> Button:
        if not self.saved.stopped:
            return Button(_("Stop analysis ({n}%)", n=percent), Analyse(on=False))
        return Button(_("Analyse ({n}%)", n=percent), Analyse(on=True))

    def _go_to(self, index: int) -> Events:
        before, state, astray = self.saved.index, self.state, bool(self._detour)
        self._show(index)
        if self.saved.index == before + 1 and not astray:
            return self.game.analyst.step_events(state, self.state)
        return self.announce(Change.JUMPED) if astray or self.saved.index != before else []

    def _follow(self, detour: Detour) -> Events:
        shown, self._detour = (self._detour or self).state, detour
        self._lay_out(detour.state)
        if detour.step and shown is detour.states[detour.step - 1]:
            return self.game.analyst.step_events(shown, detour.state)
        return [] if shown is detour.state else self.announce(Change.JUMPED)

    def _show(self, index: int) -> None:
        self.saved = replace(self.saved, index=max(0, min(index, len(self.states) - 1)))
        self._detour = None
        self._lay_out(self.state)

    def _lay_out(self, state: object) -> None:
        seating = replace(self.game.house_rules.first_seating, bot=False)
        self.table = self.game.table(state, seating, Rng(0))

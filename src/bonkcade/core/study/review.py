"""A game under review: the position on show, and its analysis."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from textwrap import shorten

from bonkcade.core.board.game import Change, Narration, Tap, Viewer
from bonkcade.core.board.mode import Context, GameMode
from bonkcade.core.board.saved import MAX_GAME_LENGTH, as_save_errors
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.table import Events
from bonkcade.core.coach.analysis import Analysis, Judgement
from bonkcade.core.coach.coach import Coach
from bonkcade.core.coach.grades import Grade, Praise
from bonkcade.core.codec import Message
from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.core.referee import Player, Result
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.screen import Button
from bonkcade.core.session import Refusal, Status
from bonkcade.core.store import TAB_KEYS
from bonkcade.core.study import messages
from bonkcade.core.study.messages import Analyse, GoTo, Mistake, ReviewView, ShowLine
from bonkcade.core.text import Text, _, listed, pgettext, verbatim

REVIEW_KEY = f"{TAB_KEYS}review"
LINE_STEP_MS = 1100
_VERDICTS = {
    Grade.BEST: pgettext("move", "Best"),
    Grade.GOOD: pgettext("move", "Good"),
    Grade.INACCURACY: _("Inaccuracy"),
    Grade.MISTAKE: _("Mistake"),
    Grade.BLUNDER: _("Blunder"),
    Praise.SACRIFICE: _("Brilliant!"),
    Praise.ONLY_MOVE: _("Great find!"),
}
_PRAISE = {
    Praise.SACRIFICE: _("A sacrifice, and a sound one."),
    Praise.ONLY_MOVE: _("Every other move was much worse."),
}


@dataclass(frozen=True, slots=True)
class SavedReview:
    """The analysis isn't kept, as it comes out the same again."""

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


class Review(GameMode):
    covers = True

    def __init__(self, context: Context, coach: Coach[object], saved: SavedReview) -> None:
        """Raises `SaveError`."""
        super().__init__(context)
        coach.load()
        game, self.saved = context.game, saved
        self._written: SavedReview | None = None
        with as_save_errors():
            start = game.referee.begin(saved.sheet.rules, saved.sheet.fen)
            self.states = list(accumulate(saved.sheet.moves, game.referee.replay, initial=start))
        labels = map(game.analyst.label, self.states[1:])
        self._labels = (pgettext("position", "Start"), *map(verbatim, labels))
        self.analysis = Analysis(game, coach, self.states, game.analyst.name)
        self._work = self.analysis.run()
        self._line: Sequence[object] = ()  # While one plays out: the state on show, and the rest.
        self._line_ms = 0
        self._show(saved.index)

    @property
    def state(self) -> object:
        return self.states[self.saved.index]

    @property
    def busy(self) -> bool:
        return not (self.saved.stopped or self.analysis.done)

    def think(self) -> Events | None:
        weighed = len(self.analysis.verdicts)
        next(self._work)
        return [] if len(self.analysis.verdicts) > weighed else None

    def tick(self, ms: int) -> Events | None:
        self._line_ms -= ms
        if not self._line or self._line_ms > 0:
            return None
        return self._step_along() if len(self._line) > 1 else self.stop_line()

    def handle(self, command: Message) -> Events | None:
        match command if self.is_shown else None:
            case GoTo(index, relative):
                return self._go_to(index + relative * self.saved.index)
            case ShowLine() if not self._line and (fault := self._fault_ahead()):
                self._line = fault.line
                return self._step_along()
            case ShowLine():
                return self.stop_line()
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
        behind, index = self.context.stack.own_game.viewer(), self.saved.index
        erred = self._fault_ahead() and not self._line
        first, second = (*self.saved.players, "", "")[:2]
        return Viewer(
            Status.PAUSED,
            behind.rules,
            behind.seating,
            Refusal("reviewing", _("This is a review. Play on tries a move.")),
            names=(first, second),
            narration=Narration(self._labels[index], self._comment()[1]),
            better_move=self.analysis.verdicts[index].move if erred else None,
        )

    def panel(self) -> ReviewView:
        analysis, saved, sides = self.analysis, self.saved, self.game.referee.sides
        (verdict, sentence), erred = self._comment(), self._fault_ahead() is not None
        label = self._labels[saved.index + erred]
        mistakes = tuple(self._mistake(at, fault) for at, fault in self._faults())
        marks = ((side, analysis.accuracy(player)) for player, side in enumerate(sides))
        percent = 100 * len(analysis.verdicts) // len(self.states)
        try_again = Button(_("Try again"), messages.TryAgain(), main=True)
        can_play_on = self.game.analyst.can_go_on(self.state)
        return ReviewView(
            title=saved.title,
            index=saved.index,
            labels=self._labels,
            badge=listed([label, _VERDICTS[verdict]]) if verdict else label,
            verdict=verdict,
            sentence=sentence,
            accuracy=listed(_("{side} {n}%", side=side, n=n) for side, n in marks if n is not None),
            result=_result_in_words(sides, saved.sheet.tag("Result")),
            problem=saved.problem,
            chances=tuple(analysis.chances),
            mistakes=mistakes,
            highlights=tuple(at + 1 for at, each in analysis.judgements.items() if each.praise),
            percent=percent,
            showing_line=bool(self._line),
            why=Button(_("Why?"), ShowLine(), enabled=erred),
            next_mistake=self._next_mistake([mistake.index for mistake in mistakes]),
            analyse=None if analysis.done else self._switch(percent),
            try_again=try_again if not self.busy and self.own_faults() else None,
            play_on=Button(_("Play on"), messages.PlayOn(), enabled=can_play_on),
        )

    def scoresheet(self) -> Scoresheet:
        return self.saved.sheet

    def settle(self, events: Events) -> Events:
        if self.saved != self._written:
            self._written = self.saved
            self.context.store.put(REVIEW_KEY, REVIEW_FORMAT.write(self.saved))
        return events

    def close(self) -> None:
        self.context.store.put(REVIEW_KEY, None)

    def _comment(self) -> tuple[Grade | Praise | None, Text]:
        referee, index = self.game.referee, self.saved.index
        over = bool(referee.result(self.state))
        standing = _standing(referee.sides, self.analysis.chances[index], over)
        ahead, last = self._fault_ahead(), self.analysis.judgements.get(index - 1)
        if not (judged := ahead or last):
            return None, standing
        if judged.praise:
            return judged.praise, listed([_PRAISE[judged.praise], standing], " ")
        is_explained = ahead or not judged.is_fault
        return judged.grade, judged.reason if is_explained and judged.reason else standing

    def _faults(self) -> list[tuple[int, Judgement[object]]]:
        """In the order played."""
        judged = reversed(self.analysis.judgements.items())
        return [(at, each) for at, each in judged if each.is_fault]

    def _fault_ahead(self) -> Judgement[object] | None:
        """A mistake is shown from the position before it, where the better move can be drawn."""
        ahead = self.analysis.judgements.get(self.saved.index)
        return ahead if ahead and ahead.is_fault else None

    def _mistake(self, at: int, fault: Judgement[object]) -> Mistake:
        mark = "??" if fault.grade is Grade.BLUNDER else "?"
        return Mistake(at, verbatim(self._labels[at + 1] + mark), fault.player == 0)

    def _next_mistake(self, places: list[int]) -> Button:
        """After the last comes the first."""
        label = _("Next mistake") if places or not self.analysis.done else _("No big mistakes")
        later = [at for at in places if at > self.saved.index]
        return Button(label, GoTo([*later, *places, 0][0]), enabled=bool(places))

    def _switch(self, percent: int) -> Button:
        if self.busy:
            return Button(_("Stop analysis ({n}%)", n=percent), Analyse(on=False))
        return Button(_("Analyse ({n}%)", n=percent), Analyse(on=True))

    def _go_to(self, index: int) -> Events:
        before, state, astray = self.saved.index, self.state, bool(self._line)
        self._show(index)
        if self.saved.index == before + 1 and not astray:
            return self.game.analyst.step_events(state, self.state)
        return self.announce(Change.JUMPED) if astray or self.saved.index != before else []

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

    def _lay_out(self, state: object) -> None:
        seating = replace(self.game.house_rules.first_seating, bot=False)
        self.table = self.game.table(state, seating, Rng(0))


def _standing(sides: Sequence[str], chance: int | None, over: bool) -> Text:
    """`chance` is the first player's."""
    if chance is None:
        return _("This position hasn't been analysed yet.")
    side, lead = sides[chance < 50], max(chance, 100 - chance)
    if lead == 100:
        return _("{side} has won.", side=side) if over else _("{side} can force a win.", side=side)
    if lead >= 78:
        return _("{side} is winning.", side=side)
    if lead >= 65:
        return _("{side} is ahead.", side=side)
    if lead > 55:
        return _("{side} is a little ahead.", side=side)
    return _("The game is drawn.") if over else _("The game is level.")


def _result_in_words(sides: Sequence[str], written: str) -> Text:
    """The scoresheet's, which the board may not show: a resignation, say."""
    if written not in tuple(Result):
        return verbatim(shorten(written, 40, placeholder="…"))
    if (winner := Result(written).winner) is None:
        return listed(["½–½", _("Drawn")])
    return listed([written.replace("-", "–"), _("{side} won", side=sides[winner])])

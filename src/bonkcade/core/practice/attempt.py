"""One exercise on the board. It takes a wrong move back, plays the other side, and keeps score."""

from dataclasses import replace

from bonkcade.core.arcade import outing, today
from bonkcade.core.arcade.outing import OutingView
from bonkcade.core.board.game import Change, Occasion, Play, Viewer
from bonkcade.core.board.log import Seating
from bonkcade.core.board.mode import BoardMode, Context
from bonkcade.core.board.rivals import Face
from bonkcade.core.board.saved import as_save_errors
from bonkcade.core.board.session import Tap
from bonkcade.core.board.table import Events, Tabletop
from bonkcade.core.coach.analysis import is_as_good
from bonkcade.core.coach.coach import Coach
from bonkcade.core.codec import Message
from bonkcade.core.practice import courses, present
from bonkcade.core.practice.courses import BOOKMARK_FORMAT, BOOKMARK_KEY, Bookmark
from bonkcade.core.practice.exercises import Syllabus
from bonkcade.core.practice.messages import (
    AskHint,
    Course,
    ExerciseView,
    Marked,
    Phase,
    ShowSolution,
)
from bonkcade.core.practice.progress import PRACTICE, PracticeProgress
from bonkcade.core.practice.script import Script, first_choice
from bonkcade.core.rng import Rng
from bonkcade.core.screen import Button
from bonkcade.core.search import Search, Task
from bonkcade.core.session import Notice, Refusal, Status, StorageChanged, Tone
from bonkcade.core.text import Text, _

PAUSES_MS = {Phase.WAITING: 700, Phase.WRONG: 1000, Phase.SHOWING: 1000}

_OVER = (Phase.SOLVED, Phase.SHOWN)
_FACES = {Phase.WRONG: Face.WORRIED, Phase.SOLVED: Face.HAPPY, Phase.CHECKING: Face.SCHEMING}
_REMARKS = {
    Phase.SHOWING: _("Watch how it goes."),
    Phase.CHECKING: _("Let me see…"),
    Phase.WRONG: _("Not that one."),
}
_NOT_NOW = Refusal("not_your_turn", _("One moment."))
_FINISHED = Refusal("exercise_over", _("This one is finished."))


class Attempt(BoardMode):
    covers = True

    def __init__(
        self, context: Context, coach: Coach[object], syllabus: Syllabus | None, place: Bookmark
    ) -> None:
        """Raises `SaveError` for a bad exercise."""
        super().__init__(context)
        self._coach, self._syllabus, self._owner = coach, syllabus, context.owner
        game, self.place = context.game, place
        if place.exercise.to_match is not None:
            coach.load()
        with as_save_errors():
            exercise = self._exercise = courses.refreshed(game, syllabus, place.exercise)
            self._script = script = Script.of(exercise, place.played if place.ended else None)
            states = [game.referee.begin(exercise.rules, exercise.fen)]
            for move in script.moves:
                states.append(game.referee.replay(states[-1], first_choice(move)))
        self._solver = game.referee.turn(states[bool(exercise.lead_in)])
        self.table = self._settled = self._table_at(states[-1 if place.ended else 0])
        self._misses = self._hints = 0  # They start again at each move.
        self._slipped = place.slipped  # A miss, a hint or the solution.
        # Nobody is left stuck on a day's puzzle. Your own try after its solution has arrows.
        self._is_guided = place.course is Course.DAILY and bool(place.slipped and place.played)
        self._checking: Task[object, bool] = Task()
        self._enter(place.ended or (Phase.WAITING if exercise.lead_in else Phase.SOLVING))
        if place.course is Course.STREAK and place.slipped:  # A reload gives no second try.
            self._show_solution()
        if syllabus and exercise == syllabus.lessons[0].steps[0]:
            self._hints = 2  # Someone who has never played can't yet tell the pieces apart.

    @property
    def busy(self) -> bool:
        return self.phase is Phase.CHECKING

    def viewer(self) -> Viewer:
        solving, over = self.phase is Phase.SOLVING, self.phase in _OVER
        return Viewer(
            Status.PAUSED if over else Status.PLAYING,
            self._exercise.rules,
            self._seating(),
            None if solving else _FINISHED if over else _NOT_NOW,
            seated=True,
            hint=self.right_move() if solving and self._hints > 1 else None,
        )

    def panel(self) -> ExerciseView:
        place, syllabus, over = self.place, self._syllabus, self.phase in _OVER
        progress = PRACTICE.held(self.context.store, self.context.owner)
        is_streak, can_help = place.course is Course.STREAK, self.phase is not Phase.SHOWING
        stop = self._stop()
        goes_on = over and not (stop and stop.onward)
        onward = Button(*present.onward(self.game, syllabus, place), main=True) if goes_on else None
        return ExerciseView(
            course=place.course,
            phase=self.phase,
            title=present.title(syllabus, place, self._coach),
            tally=present.tally(place, progress),
            lives=place.lives if is_streak else None,
            text=self._text(progress),
            teacher=syllabus.teacher if syllabus else None,
            face=_FACES.get(self.phase, Face.CALM),
            hint=None if over or is_streak else Button(_("Hint"), AskHint(), enabled=can_help),
            solution=None if over else Button(_("Show me"), ShowSolution(), enabled=can_help),
            onward=onward,
            offers_link=over and place.course is not Course.SCHOOL,
            outing=stop,
        )

    def hear(self, change: StorageChanged) -> Events:
        if self.is_shown and self._owner != self.context.owner:
            self.context.stack.remove(self)
        return []

    def settle(self, events: Events) -> Events:
        if self._misses and self.phase is Phase.SOLVING and self.place.course is Course.STREAK:
            events = events + self._show_solution()
        if self._misses and self.phase is Phase.SOLVING and self.place.lesson:
            self._hints = max(self._hints, 2)
        if self._is_guided and self.phase is Phase.SOLVING:
            self._hints = max(self._hints, 2)
        if not self.place.ended:
            events = self._score(events)
        self.context.store.put(BOOKMARK_KEY, BOOKMARK_FORMAT.write(self.place))
        return events

    def close(self) -> None:
        self.context.store.put(BOOKMARK_KEY, None)

    def handle(self, command: Message) -> Events | None:
        may_hint = self.phase is Phase.SOLVING and self.place.course is not Course.STREAK
        match command:
            case Tap():
                return self._tap(command)
            case ShowSolution():
                return self._show_solution()
            case AskHint() if may_hint:
                self._hints, self._slipped = self._hints + (2 if self.place.lesson else 1), True
                return []
        return None

    def tick(self, ms: int) -> Events | None:
        self._waited_ms += max(ms - self.game.bot.held_ms(self.table), 0)
        self.table, events = self.game.tick(self.table, ms, earning=False)
        if self.phase not in PAUSES_MS or self._waited_ms < PAUSES_MS[self.phase]:
            return events
        return (events or []) + (
            self._take_back() if self.phase is Phase.WRONG else self._play_on()
        )

    def think(self) -> Events | None:
        self._checking.advance(self.table.state, self._is_as_good)
        right = self._checking.result_for(self.table.state)
        if right is None:
            return None
        move = self.game.analyst.moves(self.table.state)[-1]
        return self._advance(self._script.ended_by(move)) if right else self._miss()

    def _stop(self) -> OutingView | None:
        context, place = self.context, self.place
        if place.course is not Course.DAILY or not context.lobby:
            return None
        game, solved = self.game.referee.game, self.phase is Phase.SOLVED
        return outing.view(context.store, game, place.day, context.lobby, solved)

    def _tap(self, command: Tap) -> Events:
        reply = self.game.obey(self.table, command, self.viewer())
        if isinstance(reply, tuple):
            return self._accept(reply)
        self.viewer().check_turn()
        assert isinstance(reply, Play)
        made = len(self.game.analyst.moves(self._settled.state))
        events = self._accept(self.game.act_out(self.table, reply.action))
        moves = self.game.analyst.moves(self.table.state)
        return events + (self._mark(moves[-1]) if len(moves) > made else [])

    def _show_solution(self) -> Events:
        if self.phase in (*_OVER, Phase.SHOWING):
            return []
        astray, self._slipped = self.table.state is not self._settled.state, True
        self._enter(Phase.SHOWING)
        self.table = self._settled
        return self.announce(Change.JUMPED) if astray else []

    def _text(self, progress: PracticeProgress) -> Text:
        exercise, in_lesson = self._exercise, self.place.lesson is not None
        if self.phase is Phase.SOLVED:
            return present.praise(self.game, self._script, in_lesson)
        if self.phase is Phase.SHOWN:
            return present.after_solution(self.place, progress)
        if self.phase in _REMARKS:
            return _REMARKS[self.phase]
        if self._hints and (move := self.right_move()) is None:  # No arrow can show it.
            return _("Try this. {move}.", move=self.game.analyst.label(self._after_answer()))
        if in_lesson:
            return exercise.prompt
        if self._hints > 1:
            return _("Follow the arrow.")
        if self._hints:
            return self._coach.nudge(self._settled.state, move)
        if self._misses:
            return _("Not that one. Have another go.")
        return _("Good. Keep going!") if self._script.played else exercise.prompt

    def _score(self, events: Events) -> Events:
        store, place, over = self.context.store, self.place, self.phase in _OVER
        progress = before = PRACTICE.held(store, self.context.owner)
        if not place.slipped and (self._slipped or over):
            day = courses.day_at(self.context.device)
            place, progress = courses.marked(place, progress, not self._slipped, day)
            if place.course is Course.DAILY and place.slipped:
                today.note_slip(store, self.game.referee.game, place.day)
        if self.phase is Phase.SOLVED:
            progress = courses.finished(place, progress)
            # Leaving the daily puzzle and coming back to it doesn't wipe a slip.
            events = self._celebrated(events, place.slipped or progress.daily_slip == place.day)
        if progress != before:
            PRACTICE.add(store, progress, self.context.owner)
        ended, played = (self.phase, self._script.played) if over else (None, None)
        self.place = replace(place, ended=ended, played=played)
        return events

    def _celebrated(self, events: Events, helped: bool) -> Events:
        place = self.place
        if place.course is Course.DAILY and (news := self._mark_the_day(helped)):
            events = [*events, Notice(news, Tone.GOOD)]
        if place.lesson and not place.is_last:
            return events
        cheer = Marked(right=True, celebrate=True)
        marked = (cheer if isinstance(each, Marked) else each for each in events)
        return [*marked, *self.announce(Change.SOLVED)]

    def _mark_the_day(self, helped: bool) -> Text | None:
        store, game, day = self.context.store, self.game.referee.game, self.place.day
        helped = helped or today.has_slipped(today.DAYS.held(store), game, day)
        mark = today.HELPED if helped else today.CLEAN
        if self.place.late:
            return outing.note_late(store, game, day, mark, self.context.device.now())
        return today.note_done(store, game, day, mark)

    def _after_answer(self) -> object:
        return self.game.referee.replay(self._settled.state, self._script.answer)

    def right_move(self) -> object:
        """None for a power, or a move made under one."""
        return self.game.analyst.choice(self._settled.state, self._after_answer())

    def _table_at(self, state: object) -> Tabletop:
        luck = Rng(len(self._exercise.fen))
        return self.game.staged(self.game.table(state, self._seating(), luck), Occasion.EXERCISE)

    def _seating(self) -> Seating:
        return replace(self.context.stack.own_game.viewer().seating, bot=False, near=self._solver)

    def _mark(self, move: str) -> Events:
        exercise = self._exercise
        if script := self._script.after(move):
            return self._advance(script) or [Marked(right=True)]
        if self.result and self.result.winner == self._solver:
            return self._advance(self._script.ended_by(move))
        if exercise.to_match is None or move == exercise.but_not:
            return self._miss()
        self._enter(Phase.CHECKING)
        return []

    def _is_as_good(self) -> Search[bool]:
        return is_as_good(self.game, self._coach, self._settled.state, self.table.state)

    def _advance(self, script: Script) -> Events:
        self._script, self._settled, self._hints, self._misses = script, self.table, 0, 0
        done, showing = script.is_done, self.phase is Phase.SHOWING
        if showing:
            self._enter(Phase.SHOWN if done else Phase.SHOWING)
        elif done:
            self._enter(Phase.SOLVED)
            return [Marked(right=True)]
        else:
            yours = self.game.referee.turn(self.table.state) == self._solver
            self._enter(Phase.SOLVING if yours else Phase.WAITING)
        return []

    def _play_on(self) -> Events:
        before, move = self.table.state, self._script.answer
        if self._exercise.lead_in and not self._script.made:  # No show may hide a new board.
            self.table = self._table_at(self.game.referee.replay(before, move))
            events = self.game.analyst.step_events(before, self.table.state)
        else:
            events = self._accept(self.game.act_out(self.table, move))
        return events + self._advance(self._script.onward())

    def _miss(self) -> Events:
        self._misses, self._slipped = self._misses + 1, True
        self._enter(Phase.WRONG)
        return [Marked(right=False)]

    def _take_back(self) -> Events:
        self._enter(Phase.SOLVING)
        self.table = self._settled
        return self.announce(Change.UNDONE)

    def _enter(self, phase: Phase) -> None:
        self.phase, self._waited_ms = phase, 0

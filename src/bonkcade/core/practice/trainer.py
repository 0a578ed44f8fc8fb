"""Opens exercises. One covers the game or the review, which waits."""

from dataclasses import dataclass, replace

from bonkcade.core.arcade.links import LinkKind, read_link, write_link
from bonkcade.core.arcade.messages import LinkMade
from bonkcade.core.board.mode import Context, GameMode
from bonkcade.core.board.session import Handler
from bonkcade.core.board.table import Events
from bonkcade.core.coach.coach import Coach
from bonkcade.core.coach.slips import REVIEWED
from bonkcade.core.codec import Message
from bonkcade.core.practice import courses, messages, present, themes
from bonkcade.core.practice.attempt import Attempt
from bonkcade.core.practice.courses import BOOKMARK_FORMAT, BOOKMARK_KEY, Bookmark
from bonkcade.core.practice.exercises import Exercise, Syllabus
from bonkcade.core.practice.messages import Course, PracticeView, Practise, PractiseTheme
from bonkcade.core.practice.progress import PRACTICE, PracticeProgress
from bonkcade.core.practice.rows import daily_row
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.session import RefusedError
from bonkcade.core.study import habits
from bonkcade.core.study.messages import TrainHabit, TryAgain
from bonkcade.core.study.review import Review
from bonkcade.core.text import NO_TEXT, _

_LONGEST_SENT = 100  # Moves.


@dataclass(frozen=True, slots=True)
class _SentPuzzle:
    game: str
    exercise: Exercise


_SENT_FORMAT = SaveFormat("sent-puzzle", 1, _SentPuzzle)


def _as_sent(exercise: Exercise) -> Exercise:
    """It counts toward nothing, and its receiver looks any other answers up."""
    return replace(exercise, to_match=None, id="", others=None)


class Trainer(Handler):
    def __init__(self, context: Context, coach: Coach[object], syllabus: Syllabus | None) -> None:
        self._context, self._coach, self._syllabus = context, coach, syllabus
        self._game, self._store, self._stack = context.game, context.store, context.stack
        self._is_listing = False
        if not self._stack.own_game.must_finish:
            context.store.load(BOOKMARK_KEY, self._resume)
        if not self.attempt:
            context.store.put(BOOKMARK_KEY, None)

    @property
    def attempt(self) -> Attempt | None:
        return self._stack.find(Attempt)

    def handle(self, command: Message) -> Events | None:
        match command:
            case messages.OpenPractice() if self._syllabus:
                self._syllabus.rows()  # Any download is waited for here, where the menu can say so.
                self._is_listing = True
            case Practise() | PractiseTheme() if self._stack.own_game.must_finish:
                raise RefusedError("not_over", _("Practice can wait until this game is over."))
            case Practise(course, lesson):
                self._begin(course, lesson)
            case PractiseTheme(theme):
                self._open(self._on_theme(Bookmark(Course.RATED, (), theme=theme)))
            case TrainHabit():
                self._train_habit()
            case TryAgain():
                self._try_again(self._stack.games[0])
            case messages.GoOn() if self.attempt and self.attempt.place.ended:
                self._go_on(self.attempt.place)
            case messages.EndPractice():
                self._stack.remove(self.attempt)
            case _:
                return None
        return []

    def view(self) -> PracticeView:
        shown = self._syllabus if self._is_listing else None
        menu = present.menu(shown, self._progress, self._today) if shown else None
        return PracticeView(
            replace(menu, themes=themes.items(shown)) if menu and shown else None,
            habits.habit_view(self._context, self._coach),
        )

    def open_daily(self, day: int) -> None:
        if self._syllabus and not self._stack.own_game.must_finish:
            puzzle = self._syllabus.puzzle(daily_row(self._syllabus.rows(), day))
            self._open(Bookmark(Course.DAILY, (puzzle,), day=day, late=day < self._today))

    def link(self) -> LinkMade:
        assert self.attempt
        game, exercise = self._game, _as_sent(self.attempt.place.exercise)
        text = _SENT_FORMAT.write(_SentPuzzle(game.referee.game, exercise))
        invitation = _("Can you solve this, in {game}?", game=game.title)
        return LinkMade(write_link(LinkKind.PUZZLE, text), invitation)

    def begin_sent(self, fragment: str) -> None:
        def read(text: str) -> None:
            sent, referee = _SENT_FORMAT.read(text), self._game.referee
            if sent.game != referee.game or sent.exercise.rules not in referee.variants:
                raise ValueError(_("it is for another game"))
            if not 0 < len(sent.exercise.line) <= _LONGEST_SENT:
                raise ValueError(_("its solution is missing, or too long"))
            self._open(Bookmark(Course.SENT, (_as_sent(sent.exercise),)))

        read_link(LinkKind.PUZZLE, fragment, read)

    @property
    def _today(self) -> int:
        return courses.day_at(self._context.device)

    @property
    def _progress(self) -> PracticeProgress:
        return PRACTICE.held(self._store, self._context.owner)

    @property
    def _luck(self) -> Rng:
        progress, luck = self._progress, self._stack.modes[0].table.rng
        return luck.fork(len(progress.seen)).fork(progress.rated).fork(self._today)

    def _resume(self, text: str) -> None:
        place = BOOKMARK_FORMAT.read(text)
        if place.index not in range(len(place.exercises)) or not place.exercise.line:
            raise SaveError(_("it has no exercise"))
        self._open(place)

    def _open(self, place: Bookmark) -> None:
        attempt = Attempt(self._context, self._coach, self._syllabus, place)
        self._stack.remove(self.attempt)
        self._stack.push(attempt)

    def _begin(self, course: Course, lesson: str | None) -> None:
        steps = {each.id: each.steps for each in self._syllabus.lessons} if self._syllabus else {}
        if course is Course.SCHOOL and lesson in steps:
            self._open(Bookmark(course, steps[lesson], lesson=lesson))
        elif course in (Course.RATED, Course.STREAK, Course.DAILY) and self._syllabus:
            self._open(Bookmark(course, (self._puzzle(course, 0),), day=self._today))
        else:
            raise RefusedError("no_such_course", _("There is no such lesson or puzzle."))

    def _puzzle(self, course: Course, solved: int) -> Exercise:
        assert self._syllabus
        progress, luck = self._progress, self._luck
        return courses.next_puzzle(self._syllabus, course, progress, solved, self._today, luck)

    def _go_on(self, place: Bookmark) -> None:
        if place.awaits_own_try:
            self._open(replace(place, ended=None))
        elif not place.is_last:
            self._open(place.on_to())
        elif place.theme or place.habit:
            self._open(self._on_theme(place))
        elif place.course in (Course.RATED, Course.STREAK) and place.lives:
            self._open(place.on_to(self._puzzle(place.course, place.solved)))

    def _train_habit(self) -> None:
        games = REVIEWED.held(self._store, self._context.owner)
        if not (habit := habits.costliest(self._coach.habits, games)):
            raise RefusedError("no_habit", _("Your reviews show no habit yet."))
        self._open(self._on_theme(Bookmark(Course.RATED, (), habit=habit.id)))

    def _on_theme(self, place: Bookmark) -> Bookmark:
        """On to its next puzzle. For a habit, every other one is a mistake of the player's own."""
        syllabus, progress, last = self._syllabus, self._progress, place.exercises[-1:]
        habit = next((each for each in self._coach.habits if each.id == place.habit), None)
        names = habit.themes if habit else (place.theme,)
        if not (syllabus and (chosen := [each for each in syllabus.themes if each.id in names])):
            raise RefusedError("no_such_course", _("There is no such lesson or puzzle."))
        if habit and not any(each.but_not for each in last):
            slips = habits.slips_of(habit, REVIEWED.held(self._store, self._context.owner))
            for own in themes.own_mistakes(self._game, slips, progress, self._today):
                return replace(place.on_to(courses.refreshed(self._game, None, own)), theme=None)
        last_id = last[0].id if last else ""
        puzzle, theme = themes.next_puzzle(syllabus, chosen, progress, last_id, self._luck)
        return replace(place.on_to(puzzle), theme=theme.id)

    def _try_again(self, review: GameMode) -> None:
        """Each mistake is set to come back now, in case the player stops halfway."""
        if not (isinstance(review, Review) and review.own_faults()):
            raise RefusedError("no_mistakes", _("There is no mistake to try again."))
        exercises = tuple(self._exercise_at(review, at) for at in review.own_faults())
        progress = self._progress
        for exercise in exercises:
            if all(each.exercise.fen != exercise.fen for each in progress.comebacks):
                progress = progress.with_comeback(exercise, self._today, passed=False)
        review.stop_line()
        PRACTICE.add(self._store, progress, self._context.owner)
        self._open(Bookmark(Course.TRY_AGAIN, exercises))

    def _exercise_at(self, review: Review, at: int) -> Exercise:
        analyst, state, best = self._game.analyst, review.states[at], review.analysis.findings[at]
        played = analyst.choice(state, review.states[at + 1])
        exercise = Exercise(*analyst.start_from(state), best.line[:1], NO_TEXT)
        exercise = replace(exercise, to_match=best.score, but_not=str(played))
        return courses.refreshed(self._game, None, exercise)

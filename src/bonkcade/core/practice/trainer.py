"""Carries out practice commands. An exercise covers the game or review, which waits."""

from dataclasses import dataclass, replace
from typing import Any

from bonkcade.core.arcade import today
from bonkcade.core.arcade.links import LinkKind, read_link, write_link
from bonkcade.core.arcade.messages import LinkMade
from bonkcade.core.board.game import Change, Events
from bonkcade.core.board.mode import Context, GameMode, Handler
from bonkcade.core.coach.coach import Coach
from bonkcade.core.codec import Message
from bonkcade.core.practice import courses, messages
from bonkcade.core.practice.attempt import OVER, Attempt
from bonkcade.core.practice.courses import SITTING_FORMAT, Sitting
from bonkcade.core.practice.exercises import Exercise, Syllabus
from bonkcade.core.practice.messages import Course, Marked, Phase, PracticeView, Practise
from bonkcade.core.practice.present import present
from bonkcade.core.practice.progress import PRACTICE, SITTING_KEY, Progress
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.session import Notice, RefusedError, StorageChanged, Tone
from bonkcade.core.study.review import Review

_DAY_MS = 86_400_000
_LONGEST_SENT = 100  # Moves.


@dataclass(frozen=True, slots=True)
class _SentPuzzle:
    game: str
    exercise: Exercise


_SENT_FORMAT = SaveFormat("sent-puzzle", 1, _SentPuzzle)


class Trainer(Handler):
    def __init__(self, context: Context, coach: Coach[Any], syllabus: Syllabus | None) -> None:
        self._context, self._coach, self._syllabus = context, coach, syllabus
        self._game, self._store, self._stack = context.game, context.store, context.stack
        self._sitting: Sitting | None = None  # It counts only while its attempt is on the stack.
        self._owner, self._is_listing = context.owner, False
        if not self._stack.own_game.must_finish:
            context.store.load(SITTING_KEY, self._resume)
        if not self.attempt:
            context.store.put(SITTING_KEY, None)

    @property
    def attempt(self) -> Attempt | None:
        return self._stack.find(Attempt)

    def hear(self, change: StorageChanged) -> Events:
        if self._owner != self._context.owner:
            self._stack.remove(self.attempt)
        return []

    def handle(self, command: Message) -> Events | None:
        if not isinstance(command, messages.PracticeCommand):
            return None
        if self._stack.own_game.must_finish and not isinstance(command, messages.OpenPractice):
            raise RefusedError("not_over", "Practice can wait until this game is over.")
        attempt, sitting, self._is_listing = self.attempt, self._sitting, True
        match command:
            case Practise(Course.TRY_AGAIN):
                self._try_again(self._stack.games[0])
            case Practise():
                self._begin(command)
            case messages.AskHint() if attempt and sitting and sitting.course is not Course.STREAK:
                attempt.hint(2 if sitting.lesson else 1)
            case messages.ShowSolution() if attempt:
                return attempt.show_solution()
            case messages.GoOn() if attempt and sitting and attempt.phase in OVER:
                self._go_on(sitting)
            case messages.EndPractice():
                self._stack.remove(self.attempt)
        return []

    def link(self) -> LinkMade:
        assert self._sitting
        game, exercise = self._game, replace(self._sitting.exercise, to_match=None, id="")
        text = _SENT_FORMAT.write(_SentPuzzle(game.referee.game, exercise))
        return LinkMade(write_link(LinkKind.PUZZLE, text), f"Can you solve this, in {game.title}?")

    def begin_sent(self, fragment: str) -> None:
        def read(text: str) -> None:
            sent, referee = _SENT_FORMAT.read(text), self._game.referee
            if sent.game != referee.game or sent.exercise.rules not in referee.variants:
                raise ValueError("it is for another game")
            if not 0 < len(sent.exercise.line) <= _LONGEST_SENT:
                raise ValueError("its solution is missing, or too long")
            self._sit(Sitting(Course.SENT, (replace(sent.exercise, to_match=None, id=""),)))

        read_link(LinkKind.PUZZLE, fragment, read)

    def settle(self, events: Events) -> Events:
        """Keeps the score, and adds any celebration."""
        attempt, sitting = self.attempt, self._sitting
        if not (attempt and sitting):
            return events
        progress = self._progress
        newly_over = attempt.phase in OVER and not sitting.ended
        if not (sitting.slipped or sitting.ended) and (attempt.slipped or newly_over):
            sitting, progress = courses.marked(sitting, progress, not attempt.slipped, self._today)
        if attempt.misses and attempt.phase is Phase.SOLVING and sitting.course is Course.STREAK:
            events = events + attempt.show_solution()
        if attempt.misses and attempt.hints < 2 and sitting.lesson:
            attempt.hint(2)
        if newly_over:
            sitting = replace(sitting, ended=attempt.phase)
        if newly_over and attempt.phase is Phase.SOLVED:
            progress = courses.finished(sitting, progress)
            if sitting.course is Course.DAILY:
                events = events + self._note_daily(sitting)
            if sitting.is_last or not sitting.lesson:
                events = _celebrated(attempt, events)
        self._sitting = sitting
        self._keep(progress)
        self._store.put(SITTING_KEY, SITTING_FORMAT.write(sitting))
        return events

    def view(self) -> PracticeView:
        listed = self._syllabus if self._is_listing else None
        return PracticeView(courses.menu(listed, self._progress, self._today) if listed else None)

    @property
    def _today(self) -> int:
        return self._context.device.now() // _DAY_MS

    @property
    def _progress(self) -> Progress:
        return PRACTICE.held(self._store, self._context.owner)

    def _note_daily(self, sitting: Sitting) -> Events:
        """Leaving the puzzle and coming back to it doesn't wipe a slip."""
        slipped = sitting.slipped or self._progress.daily_slip == sitting.day
        mark = today.HELPED if slipped else today.CLEAN
        news = today.note_done(self._store, self._game.referee.game, sitting.day, mark)
        return [Notice(news, Tone.GOOD)] if news else []

    def _keep(self, progress: Progress) -> None:
        if progress != self._progress:
            PRACTICE.add(self._store, progress, self._context.owner)

    def _resume(self, text: str) -> None:
        sitting = SITTING_FORMAT.read(text)
        if sitting.index not in range(len(sitting.exercises)) or not sitting.exercise.line:
            raise SaveError("it has no exercise")
        self._sit(sitting)

    def _sit(self, sitting: Sitting) -> None:
        attempt = Attempt(self._context, self._coach, sitting.exercise, sitting.ended)
        self._stack.remove(self.attempt)
        self._stack.push(attempt)
        attempt.present = lambda: present(
            self._syllabus, self._sitting or sitting, attempt, self._progress
        )
        attempt.slipped, self._sitting, self._owner = sitting.slipped, sitting, self._context.owner
        if sitting.course is Course.STREAK and sitting.slipped:  # A reload gives no second try.
            attempt.show_solution()
        if self._syllabus and sitting.exercise == self._syllabus.lessons[0].steps[0]:
            attempt.hints = 2  # Someone who has never played can't yet tell the pieces apart.

    def _begin(self, command: Practise) -> None:
        lessons = self._syllabus.lessons if self._syllabus else ()
        lesson = next((each for each in lessons if each.id == command.lesson), None)
        if not self._syllabus or (command.course is Course.SCHOOL and not lesson):
            raise RefusedError("no_such_course", "There is no such lesson or puzzle.")
        if command.course is Course.SCHOOL and lesson:
            self._sit(Sitting(Course.SCHOOL, lesson.steps, lesson=lesson.id))
        else:
            self._sit(Sitting(command.course, (self._puzzle(command.course, 0),), day=self._today))

    def _puzzle(self, course: Course, solved: int) -> Exercise:
        assert self._syllabus
        progress = self._progress
        luck = (
            self._stack.modes[0]
            .table.rng.fork(len(progress.seen))
            .fork(progress.rated)
            .fork(self._today)
        )
        return courses.next_puzzle(self._syllabus, course, progress, solved, self._today, luck)

    def _go_on(self, sitting: Sitting) -> None:
        course, syllabus = sitting.course, self._syllabus
        if sitting.awaits_own_try:
            self._sit(replace(sitting, ended=None))
        elif not sitting.is_last:
            self._sit(sitting.on_to())
        elif course is Course.RATED or (course is Course.STREAK and sitting.lives):
            self._sit(sitting.on_to(self._puzzle(course, sitting.solved)))
        elif course in (Course.STREAK, Course.DAILY, Course.SENT):
            self._begin(Practise(course if course is Course.STREAK else Course.RATED))
        elif syllabus and (lesson := courses.lesson_after(syllabus, sitting.lesson)):
            self._begin(Practise(Course.SCHOOL, lesson.id))
        else:
            self._stack.remove(self.attempt)

    def _try_again(self, review: GameMode) -> None:
        """Each mistake is set to come back now, in case the player stops halfway."""
        game, exercises, progress = self._game, [], self._progress
        for state, best, played in review.own_mistakes() if isinstance(review, Review) else ():
            side, name = game.referee.sides[game.referee.turn(state)], game.analyst.name
            prompt = f"{side} played {name(state, played)} here. Find something better."
            exercise = Exercise(*game.analyst.start_from(state), (str(best.move),), prompt)
            exercises.append(replace(exercise, to_match=best.score, but_not=str(played)))
            if all(each.exercise.fen != exercise.fen for each in progress.comebacks):
                progress = progress.with_comeback(exercises[-1], self._today, passed=False)
        if not (isinstance(review, Review) and exercises):
            raise RefusedError("no_mistakes", "There is no mistake to try again.")
        review.go_to(review.saved.index)  # It stops any line that is playing.
        self._keep(progress)
        self._sit(Sitting(Course.TRY_AGAIN, tuple(exercises)))


def _celebrated(attempt: Attempt, events: Events) -> Events:
    show = attempt.announce(Change.SOLVED)
    marked = (
        replace(each, celebrate=True) if isinstance(each, Marked) else each for each in events
    )
    return [*marked, *show]

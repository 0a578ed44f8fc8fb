"""Which exercise comes next in each course, and what finishing one earns."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bonkcade.core.practice.exercises import Exercise, Lesson, Syllabus
from bonkcade.core.practice.messages import Course, MenuItem, Phase, PracticeMenu, Practise
from bonkcade.core.practice.progress import Progress
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat

LIVES = 3
_STREAK_STEP = 45  # How much harder each puzzle of a streak is.
_CHOICES = 12  # A puzzle is picked among this many of about the right rating.


@dataclass(frozen=True, slots=True)
class Sitting:
    """Version 1. How far one tab has got in a course."""

    course: Course
    exercises: tuple[Exercise, ...]  # Puzzles are added one at a time.
    index: int = 0
    lesson: str | None = None
    day: int = 0  # When it began.
    lives: int = LIVES
    solved: int = 0
    slipped: bool = False  # The present exercise has been marked as failed.
    ended: Phase | None = None
    change: int | None = None  # To the rating, by the present exercise.

    @property
    def exercise(self) -> Exercise:
        return self.exercises[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.exercises) - 1

    @property
    def awaits_own_try(self) -> bool:
        """Watching the solution finishes no lesson, and no daily puzzle."""
        return self.ended is Phase.SHOWN and self.course in (Course.SCHOOL, Course.DAILY)

    def on_to(self, puzzle: Exercise | None = None) -> "Sitting":
        """To this puzzle, or else to the next exercise."""
        exercises, index = ((puzzle,), 0) if puzzle else (self.exercises, self.index + 1)
        return replace(
            self, exercises=exercises, index=index, slipped=False, ended=None, change=None
        )


SITTING_FORMAT = SaveFormat("practice-sitting", 1, Sitting)


def next_puzzle(
    syllabus: Syllabus, course: Course, progress: Progress, solved: int, today: int, rng: Rng
) -> Exercise:
    """The daily one depends on the day alone. Your own mistakes come before any rated puzzle."""
    rows, ratings = syllabus.rows(), syllabus.daily_ratings
    if course is Course.DAILY:
        fitting = rows[_place(rows, ratings.start) : _place(rows, ratings.stop)]
        return syllabus.puzzle(Rng(today).pick(fitting))
    if course is Course.RATED and (due := progress.due(today)):
        return due[0]
    streak = _rating(rows[0]) + _STREAK_STEP * solved
    rating = streak if course is Course.STREAK else progress.rating
    return syllabus.puzzle(rng.pick(_nearest(syllabus, rating, set(progress.seen))))


def marked(
    sitting: Sitting, progress: Progress, solved: bool, today: int
) -> tuple[Sitting, Progress]:
    """Once for each exercise: at its first slip, or when it is solved without one."""
    exercise, course, before = sitting.exercise, sitting.course, progress.rating
    sitting = replace(sitting, slipped=not solved, solved=sitting.solved + solved)
    if exercise.to_match is not None:
        return sitting, progress.with_comeback(exercise, today, solved)
    if course is Course.RATED and exercise.rating and exercise.id not in progress.seen:
        progress = progress.rerated(exercise.rating, solved)
        sitting = replace(sitting, change=progress.rating - before)
    if course is Course.DAILY and not solved:
        progress = replace(progress, daily_slip=sitting.day)
    if course is Course.STREAK:
        sitting = replace(sitting, lives=sitting.lives - (not solved))
        progress = replace(progress, best_streak=max(progress.best_streak, sitting.solved))
    return sitting, progress.having_seen(exercise.id) if exercise.id else progress


def finished(sitting: Sitting, progress: Progress) -> Progress:
    """The solver got to the end, with slips or without."""
    if sitting.course is Course.DAILY:
        return replace(progress, daily=max(sitting.day, progress.daily or 0))
    if sitting.lesson and sitting.is_last and sitting.lesson not in progress.lessons:
        return replace(progress, lessons=(*progress.lessons, sitting.lesson))
    return progress


def lesson_after(syllabus: Syllabus, lesson: str | None) -> Lesson | None:
    ids = [each.id for each in syllabus.lessons]
    return syllabus.lessons[ids.index(lesson) + 1] if lesson in ids[:-1] else None


def menu(syllabus: Syllabus, progress: Progress, today: int) -> PracticeMenu:
    due, done, best = len(progress.due(today)), progress.daily == today, progress.best_streak
    back = f" {due} of your own mistakes {'is' if due == 1 else 'are'} back." if due else ""
    puzzles = {
        Course.RATED: ("Puzzles for you", f"Your rating is {progress.rating}.{back}"),
        Course.DAILY: (
            "Today's puzzle",
            "Solved! There is a new one tomorrow." if done else "The same one for everybody.",
        ),
        Course.STREAK: ("Streak", f"Three lives.{f' Your best is {best}.' if best else ''}"),
    }
    return PracticeMenu(
        syllabus.teacher,
        tuple(
            MenuItem(*words, done and course is Course.DAILY, Practise(course))
            for course, words in puzzles.items()
        ),
        tuple(
            MenuItem(each.title, "", each.id in progress.lessons, Practise(Course.SCHOOL, each.id))
            for each in syllabus.lessons
        ),
        syllabus.credit,
    )


def _nearest(syllabus: Syllabus, rating: int, seen: Collection[str]) -> list[str]:
    """Once every puzzle has been seen, any will do."""
    rows = syllabus.rows()
    middle = _place(rows, rating)
    order = sorted(range(len(rows)), key=lambda index: abs(index - middle))
    fresh = (rows[at] for at in order if rows[at].split(" ", 2)[1] not in seen)
    return [row for row, _ in zip(fresh, range(_CHOICES), strict=False)] or [rows[order[0]]]


def _place(rows: Sequence[str], rating: int) -> int:
    return bisect_left(rows, rating, key=_rating)


def _rating(row: str) -> int:
    return int(row.partition(" ")[0])

"""What the teacher says about the exercise on show."""

from bonkcade.core.board.messages import Offer, StartGame
from bonkcade.core.board.rivals import Face
from bonkcade.core.practice.attempt import OVER, Attempt
from bonkcade.core.practice.courses import Sitting, lesson_after
from bonkcade.core.practice.exercises import Syllabus
from bonkcade.core.practice.messages import Course, ExerciseView, Phase
from bonkcade.core.practice.progress import Progress

_TITLES = {
    Course.RATED: "Puzzle",
    Course.STREAK: "Streak",
    Course.DAILY: "Today's puzzle",
    Course.SCHOOL: "Bonk School",
    Course.TRY_AGAIN: "Try again",
    Course.SENT: "From a friend",
}
_FACES = {Phase.WRONG: Face.WORRIED, Phase.SOLVED: Face.HAPPY, Phase.CHECKING: Face.SCHEMING}


def present(
    syllabus: Syllabus | None, sitting: Sitting, attempt: Attempt, progress: Progress
) -> ExerciseView:
    over = attempt.phase in OVER
    lessons = {each.id: each.title for each in syllabus.lessons} if syllabus else {}
    last_step = sitting.is_last and sitting.lesson == next(reversed(lessons), "")
    graduated = last_step and attempt.phase is Phase.SOLVED
    is_comeback = sitting.course is Course.RATED and sitting.exercise.to_match is not None
    title = "Your own game" if is_comeback else _TITLES[sitting.course]
    more_lessons = bool(syllabus and lesson_after(syllabus, sitting.lesson))
    return ExerciseView(
        course=sitting.course,
        phase=attempt.phase,
        title=lessons.get(sitting.lesson or "", title),
        tally=_tally(sitting, progress),
        lives=sitting.lives if sitting.course is Course.STREAK else None,
        text=_text(sitting, attempt, progress),
        teacher=syllabus.teacher if syllabus else None,
        face=_FACES.get(attempt.phase, Face.CALM),
        can_help=not over and attempt.phase is not Phase.SHOWING,
        go_on=_go_on(sitting, more_lessons) if over and not graduated else None,
        offer=_first_game(attempt) if graduated else None,
    )


def _tally(sitting: Sitting, progress: Progress) -> str:
    if sitting.course is Course.RATED:
        change = f" ({sitting.change:+})" if sitting.change else ""
        return f"Rating {progress.rating}{change}"
    if sitting.course is Course.STREAK:
        return f"{sitting.solved} solved"
    return (
        ""
        if sitting.course in (Course.DAILY, Course.SENT)
        else f"{sitting.index + 1} of {len(sitting.exercises)}"
    )


def _text(sitting: Sitting, attempt: Attempt, progress: Progress) -> str:
    exercise, phase = sitting.exercise, attempt.phase
    if phase is Phase.SOLVED:
        return exercise.praise or ("That's it!" if sitting.lesson else "Yes, that's a good move!")
    if phase is Phase.SHOWN and sitting.course is Course.STREAK and not sitting.lives:
        return (
            f"Out of lives! You solved {sitting.solved}, and your best is {progress.best_streak}."
        )
    if sitting.awaits_own_try and sitting.course is Course.DAILY:
        return "That's how it's done. Play it yourself, and it counts for today."
    if sitting.awaits_own_try:
        return "That's how it's done. Now you try."
    if phase in (Phase.SHOWING, Phase.SHOWN):
        return "Watch how it goes." if phase is Phase.SHOWING else "That's how it's done."
    if phase is Phase.CHECKING:
        return "Let me see…"
    if phase is Phase.WRONG:
        return "Not that one."
    if attempt.hints and not (sitting.lesson and attempt.right_move):
        return attempt.nudge()
    if sitting.lesson:
        return exercise.prompt
    if attempt.misses:
        return "Not that one. Have another go."
    return "Good. Keep going!" if attempt.moves_found else exercise.prompt


def _go_on(sitting: Sitting, more_lessons: bool) -> str:
    if sitting.awaits_own_try:
        return "My turn"
    if not sitting.is_last:
        return "Next"
    return {
        Course.RATED: "Next puzzle",
        Course.STREAK: "Next puzzle" if sitting.lives else "Start again",
        Course.DAILY: "More puzzles",
        Course.SENT: "More puzzles",
        Course.SCHOOL: "Next lesson" if more_lessons else "Finish",
        Course.TRY_AGAIN: "Back to review",
    }[sitting.course]


def _first_game(attempt: Attempt) -> Offer:
    first, rules = attempt.game.bot.rivals[0], next(iter(attempt.game.referee.variants))
    return Offer(f"Play {first.name}", StartGame(rules, 0, first.id), main=True)

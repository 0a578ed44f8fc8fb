"""What a player has solved and learned, and which of their own mistakes are to come back."""

from dataclasses import dataclass, replace

from bonkcade.core.practice.exercises import Exercise
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import TAB_KEYS

PROGRESS_KEY = "practice"
SITTING_KEY = f"{TAB_KEYS}practice"

FIRST_RATING = 700
_LOWEST_RATING = 300
_MOST_SEEN = 2000
_MOST_COMEBACKS = 40
_RESTS = (1, 3, 7)  # Days until a mistake comes back, by how often in a row it has been put right.


@dataclass(frozen=True, slots=True)
class Comeback:
    exercise: Exercise
    due: int  # Days are counted from 1970, in UTC.
    passes: int = 0


@dataclass(frozen=True, slots=True)
class Progress:
    """Version 1."""

    rating: int = FIRST_RATING
    rated: int = 0  # How many puzzles the rating rests on.
    seen: tuple[str, ...] = ()  # Puzzles' ids, the latest last.
    best_streak: int = 0
    daily: int | None = None  # The last day whose puzzle was solved.
    lessons: tuple[str, ...] = ()
    comebacks: tuple[Comeback, ...] = ()

    def having_seen(self, puzzle: str) -> "Progress":
        others = (each for each in self.seen if each != puzzle)
        return replace(self, seen=(*others, puzzle)[-_MOST_SEEN:])

    def rerated(self, puzzle_rating: int, solved: bool) -> "Progress":
        """Elo's update. The first few puzzles count for more, so that it soon finds your level."""
        gap = max(-800, min(puzzle_rating - self.rating, 800))
        surprise, pace = solved - 1 / (1 + 10 ** (gap / 400)), max(24, 120 - 8 * self.rated)
        rating = max(self.rating + round(pace * surprise), _LOWEST_RATING)
        return replace(self, rating=rating, rated=self.rated + 1)

    def due(self, today: int) -> list[Exercise]:
        return [each.exercise for each in self.comebacks if each.due <= today]

    def with_comeback(self, exercise: Exercise, today: int, passed: bool) -> "Progress":
        """A pass counts only once it is due. After the last rest it is dropped."""
        same = [each for each in self.comebacks if each.exercise.fen == exercise.fen]
        if passed and same and same[0].due > today:
            return self
        passes = same[0].passes + 1 if same and passed else 0
        again = [Comeback(exercise, today + rest, passes) for rest in _RESTS[passes : passes + 1]]
        others = (each for each in self.comebacks if each not in same)
        return replace(self, comebacks=(*others, *again)[-_MOST_COMEBACKS:])


PROGRESS_FORMAT = SaveFormat("practice-progress", 1, Progress)


def describe(text: str) -> str:
    progress = PROGRESS_FORMAT.read(text)
    count = len(progress.lessons)
    return f"Puzzle rating {progress.rating}, {count} {'lesson' if count == 1 else 'lessons'} done"


def merge(ours: str, theirs: str) -> str:
    """The rating that rests on more puzzles, and everything else of both."""
    held, brought = PROGRESS_FORMAT.read(ours), PROGRESS_FORMAT.read(theirs)
    comebacks = {each.exercise.fen: each for each in held.comebacks}
    comebacks |= {c.exercise.fen: c for c in brought.comebacks if c.exercise.fen not in comebacks}
    merged = replace(
        brought if brought.rated > held.rated else held,
        seen=tuple(dict.fromkeys(held.seen + brought.seen))[-_MOST_SEEN:],
        best_streak=max(held.best_streak, brought.best_streak),
        daily=max(held.daily or 0, brought.daily or 0) or None,
        lessons=tuple(dict.fromkeys(held.lessons + brought.lessons)),
        comebacks=tuple(comebacks.values())[-_MOST_COMEBACKS:],
    )
    return ours if merged == held else PROGRESS_FORMAT.write(merged)

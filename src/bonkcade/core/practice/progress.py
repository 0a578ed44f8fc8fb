"""What a player has solved and learned, and which of their own mistakes are to come back."""

from dataclasses import dataclass, replace

from bonkcade.core.ledger import Ledger, union
from bonkcade.core.practice.exercises import Exercise
from bonkcade.core.saves import SaveFormat
from bonkcade.core.text import Text, ngettext

FIRST_RATING = 700
_LOWEST_RATING = 300
_MOST_COMEBACKS = 60  # Those that have been put right for good are among them.
_RESTS = (1, 3, 7)  # Days until a mistake comes back, by how often in a row it has been put right.


@dataclass(frozen=True, slots=True)
class Comeback:
    """After the last rest it stays, so that no merge brings it back, but is never due."""

    exercise: Exercise
    due: int  # Days are counted from 1970, in UTC.
    passes: int = 0

    @property
    def recency(self) -> tuple[int, int, str]:
        """The day on which it was last tried. On one day, a slip can follow a pass."""
        return self.due - sum(_RESTS[self.passes : self.passes + 1]), -self.passes, repr(self)


@dataclass(frozen=True, slots=True)
class PracticeProgress:
    """Version 2."""

    rating: int = FIRST_RATING
    rated: int = 0  # How many puzzles the rating rests on.
    seen: tuple[str, ...] = ()  # Puzzles' ids.
    best_streak: int = 0
    daily: int | None = None  # The last day whose puzzle was solved.
    lessons: tuple[str, ...] = ()
    comebacks: tuple[Comeback, ...] = ()
    daily_slip: int | None = None  # The last day whose puzzle met a wrong move, or needed help.

    def having_seen(self, puzzle: str) -> "PracticeProgress":
        return replace(self, seen=(*self.seen, puzzle))

    def rerated(self, puzzle_rating: int, solved: bool) -> "PracticeProgress":
        """Elo's update. The first few puzzles count for more, so that it soon finds your level."""
        gap = max(-800, min(puzzle_rating - self.rating, 800))
        surprise, pace = solved - 1 / (1 + 10 ** (gap / 400)), max(24, 120 - 8 * self.rated)
        rating = max(self.rating + round(pace * surprise), _LOWEST_RATING)
        return replace(self, rating=rating, rated=self.rated + 1)

    def due(self, today: int) -> list[Exercise]:
        waiting = (each for each in self.comebacks if each.passes < len(_RESTS))
        return [each.exercise for each in waiting if each.due <= today]

    def with_comeback(self, exercise: Exercise, today: int, passed: bool) -> "PracticeProgress":
        """A pass counts only once it is due."""
        same = [each for each in self.comebacks if each.exercise.fen == exercise.fen]
        if passed and same and same[0].due > today:
            return self
        passes = same[0].passes + 1 if same and passed else 0
        again = Comeback(exercise, today + sum(_RESTS[passes : passes + 1]), passes)
        others = (each for each in self.comebacks if each not in same)
        return replace(self, comebacks=(*others, again))


def describe(progress: PracticeProgress) -> Text:
    return ngettext(
        "Puzzle rating {rating}, {n} lesson done",
        "Puzzle rating {rating}, {n} lessons done",
        len(progress.lessons),
        rating=progress.rating,
    )


def _merge(ours: PracticeProgress, theirs: PracticeProgress) -> PracticeProgress:
    """The rating that rests on more puzzles, each mistake as last tried, and all else of both."""
    rated, rating = max((ours.rated, ours.rating), (theirs.rated, theirs.rating))
    comebacks = sorted((*ours.comebacks, *theirs.comebacks), key=lambda each: each.recency)
    latest = {each.exercise.fen: each for each in comebacks}
    return PracticeProgress(
        rating,
        rated,
        union(ours.seen, theirs.seen),
        max(ours.best_streak, theirs.best_streak),
        max(ours.daily or 0, theirs.daily or 0) or None,
        union(ours.lessons, theirs.lessons),
        tuple(sorted(latest.values(), key=lambda each: each.recency)[-_MOST_COMEBACKS:]),
        max(ours.daily_slip or 0, theirs.daily_slip or 0) or None,
    )


# Version 1 has no `daily_slip`, and no mistake that has been put right for good.
_FORMAT = SaveFormat("practice-progress", 1, PracticeProgress).then(
    PracticeProgress, lambda old: old
)
PRACTICE = Ledger(
    "practice",
    _FORMAT.read,
    _FORMAT.write,
    PracticeProgress(),
    _merge,
    lambda held: replace(held, seen=(), comebacks=()),
)

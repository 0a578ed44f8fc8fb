"""Puzzles and lessons, as data. Moves are the referee's actions, each a whole move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Exercise:
    rules: str
    fen: str
    line: tuple[str, ...]  # Both sides' moves. Yours may be a choice, split by `|`.
    prompt: str
    praise: str = ""
    lead_in: str | None = None  # The other side's move, which sets the scene.
    id: str = ""
    rating: int | None = None
    to_match: int | None = None  # A score. Any move that nearly matches it will do too,
    but_not: str | None = None  # except the one that was played at the time.


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str  # It is stored, so it never changes.
    title: str
    steps: tuple[Exercise, ...]


@dataclass(frozen=True, slots=True)
class Syllabus:
    teacher: str  # A rival's id.
    lessons: tuple[Lesson, ...]
    # One for each puzzle, easiest first. Each begins with its rating and id. They are a download.
    rows: Callable[[], Sequence[str]]
    puzzle: Callable[[str], Exercise]  # Reads a row.
    daily_ratings: range
    credit: str = ""


def step(rules: str, fen: str, prompt: str, line: str, praise: str = "") -> Exercise:
    """A lesson's. `line` is split by commas."""
    return Exercise(rules, fen, tuple(line.split(", ")), prompt, praise)

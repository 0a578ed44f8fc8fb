"""Today's three: the two daily puzzles and the Daily run. Days are counted from 1970, in UTC."""

from dataclasses import dataclass, field

from bonkcade.core.arcade import trophies
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import ARCADE_KEYS, SaveStore

TODAY_KEY = f"{ARCADE_KEYS}today"
CLEAN, HELPED = "🟩", "🟨"  # A puzzle's marks.

_FORGIVES_EVERY = 7  # Days.
_DAYS_KEPT = 3660
_STREAK_TROPHIES = {"arcade-week": 7, "arcade-month": 30}


@dataclass(frozen=True, slots=True)
class Days:
    """Version 1. The lobby shows it without Python, so the streak is stored with it."""

    days: tuple[int, ...] = ()  # On which any of the three was done, in order.
    day: int = 0  # The one that `marks` are of.
    marks: dict[str, str] = field(default_factory=dict)  # By game. They spoil nothing.
    streak: int = 0
    holds_until: int = 0  # The last day on which the streak can be carried on.


_FORMAT = SaveFormat("arcade-today", 1, Days)


def note_done(
    store: SaveStore, game: str, day: int, mark: str, improves: bool = False
) -> str | None:
    """The day's first mark stands, unless this one `improves` it. Gives any trophy's news."""
    held = store.load(TODAY_KEY, _FORMAT.read) or Days()
    marks = held.marks if held.day == day else {}
    marks = marks | {game: mark} if improves else {game: mark} | marks
    now = _with_streak({*held.days, day}, day, marks)
    store.put(TODAY_KEY, _FORMAT.write(now))
    feats = [name for name, days in _STREAK_TROPHIES.items() if now.streak >= days]
    return trophies.award(store, feats + ["arcade-three"] * (len(marks) == 3))


def describe(text: str) -> str:
    count = len(_FORMAT.read(text).days)
    return f"Played on {count} {'day' if count == 1 else 'days'}"


def merge(ours: str, theirs: str) -> str:
    held, brought = _FORMAT.read(ours), _FORMAT.read(theirs)
    day = max(held.day, brought.day)
    marks = {g: m for each in (brought, held) if each.day == day for g, m in each.marks.items()}
    merged = _with_streak({*held.days, *brought.days}, day, marks)
    return ours if merged == held else _FORMAT.write(merged)


def _with_streak(days: set[int], day: int, marks: dict[str, str]) -> Days:
    """One missed day is forgiven, if no other was in the week before. Later days are ignored."""
    streak, last, forgiven = 0, None, -_FORGIVES_EVERY
    for done in sorted(each for each in days if each <= day):
        if last == done - 2 and done - 1 - forgiven >= _FORGIVES_EVERY:
            forgiven = done - 1
        elif last != done - 1:
            streak, forgiven = 0, -_FORGIVES_EVERY
        streak, last = streak + 1, done
    spare = day + 1 - forgiven >= _FORGIVES_EVERY
    return Days(tuple(sorted(days))[-_DAYS_KEPT:], day, marks, streak, day + 1 + spare)

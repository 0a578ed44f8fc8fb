"""This device's unfinished matches. The lobby reads the list without Python."""

from dataclasses import dataclass
from functools import lru_cache

from bonkcade.core.online.acts import Seat
from bonkcade.core.online.secret import ONLINE_KEYS
from bonkcade.core.page import SaveKind
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore

MOST_LISTED = 30

_KEY = f"{ONLINE_KEYS}matches"
_LAST_KEY = f"{ONLINE_KEYS}last"


@dataclass(frozen=True, slots=True)
class ListedMatch:
    """One in which this device has a seat."""

    id: str
    seat: Seat
    opponent: str | None  # None while the other seat is empty.
    terms: str
    turn: Seat  # As last seen.


@dataclass(frozen=True, slots=True)
class MatchList:
    """Version 1. The latest to be played in is first."""

    matches: tuple[ListedMatch, ...]


_FORMAT = SaveFormat("online-matches", 1, MatchList)
_LAST = SaveFormat("online-last", 1, str)


def last_match(store: SaveStore) -> str | None:
    """The last in which this device had a seat."""
    return store.load(_LAST_KEY, _LAST.read)


def note_last(store: SaveStore, match: str | None) -> None:
    store.put(_LAST_KEY, match and _LAST.write(match))


def unfinished(store: SaveStore) -> tuple[ListedMatch, ...]:
    return store.load(_KEY, _read) or ()


def note(store: SaveStore, match: str, listed: ListedMatch | None) -> None:
    """None takes it off the list."""
    held = unfinished(store)
    others = tuple(each for each in held if each.id != match)
    if listed not in held and (listed or others != held):
        store.put(_KEY, _write((listed, *others) if listed else others))


@lru_cache(maxsize=1)  # Every view lists them.
def _read(text: str) -> tuple[ListedMatch, ...]:
    return _FORMAT.read(text).matches


def _write(matches: tuple[ListedMatch, ...]) -> str:
    return _FORMAT.write(MatchList(matches[:MOST_LISTED]))


def _merge(ours: str, theirs: str) -> str:
    held = {each.id for each in _read(ours)}
    return _write((*_read(ours), *(each for each in _read(theirs) if each.id not in held)))


LIST_KIND = SaveKind(_KEY, "matches", lambda text: f"{len(_read(text))} unfinished", _merge)

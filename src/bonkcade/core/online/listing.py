"""This device's matches. The lobby reads the lists without Python.

It watches those that have lately finished too, as a rematch brings one back to life.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from bonkcade.core.ledger import Ledger
from bonkcade.core.online.acts import Seat
from bonkcade.core.online.secret import ONLINE_KEYS
from bonkcade.core.page import SaveKind
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, _, ngettext

SEEN_KEYS = f"{ONLINE_KEYS}seen/"  # Each of these is followed by a match's id.
UNSENT_KEYS = f"{ONLINE_KEYS}unsent/"
FINISHED_WATCHED = 20  # Besides those in which this player has offered a rematch.

_MOST_IN_COOKIE = 20
_KEY = f"{ONLINE_KEYS}matches"
_FINISHED_KEY = f"{ONLINE_KEYS}finished"
_LAST_KEY = f"{ONLINE_KEYS}last"


@dataclass(frozen=True, slots=True)
class ListedMatch:
    """One in which this device has a seat."""

    id: str
    seat: Seat
    opponent: Text | None  # None while the other seat is empty.
    terms: Text
    turn: Seat  # As last seen. Once it is finished: who is to answer a rematch, or `OVER`.


Listed: TypeAlias = tuple[ListedMatch, ...]


@dataclass(frozen=True, slots=True)
class MatchList:
    """Version 1. The latest to be played in is first."""

    matches: Listed


@dataclass(frozen=True, slots=True)
class LastMatch:
    """Version 2. Version 1 was the id alone."""

    id: str
    played_at: int  # When this device sat down in it, or last acted.


_FORMAT = SaveFormat("online-matches", 1, MatchList, max_length=2_000_000, keeps_messages=True)
_LAST = SaveFormat("online-last", 1, str).then(LastMatch, lambda match: LastMatch(match, 0))


def last_match(store: SaveStore) -> str | None:
    """The last in which this device had a seat."""
    last = store.load(_LAST_KEY, _LAST.read)
    return last.id if last else None


def note_last(store: SaveStore, match: str, now: int) -> None:
    store.put(_LAST_KEY, _LAST.write(LastMatch(match, now)))


def unfinished(store: SaveStore) -> Listed:
    return _held(store, _KEY)


def seat_in(store: SaveStore, match: str) -> Seat | None:
    listed = (*unfinished(store), *_held(store, _FINISHED_KEY))
    return next((each.seat for each in listed if each.id == match), None)


def note(store: SaveStore, match: ListedMatch, is_over: bool) -> None:
    key, other = (_FINISHED_KEY, _KEY) if is_over else (_KEY, _FINISHED_KEY)
    held = _held(store, key)
    if match not in held:
        listed = (match, *(each for each in held if each.id != match.id))
        store.put(key, _write(_worth_watching(listed) if is_over else listed))
    _drop(store, other, match.id)


def forget(store: SaveStore, match: str) -> None:
    for key in (_KEY, _FINISHED_KEY):
        _drop(store, key, match)
    if last_match(store) == match:
        store.put(_LAST_KEY, None)


def _held(store: SaveStore, key: str) -> Listed:
    return store.load(key, _read) or ()


def _worth_watching(finished: Listed) -> Listed:
    offered = (each for each in finished[FINISHED_WATCHED:] if each.turn == 1 - each.seat)
    return (*finished[:FINISHED_WATCHED], *offered)


def _drop(store: SaveStore, key: str, match: str) -> None:
    held = _held(store, key)
    if any(each.id == match for each in held):
        store.put(key, _write(tuple(each for each in held if each.id != match)))


@lru_cache(maxsize=2)  # A match reads both lists whenever it hears news.
def _read(text: str) -> Listed:
    return _FORMAT.read(text).matches


def _write(matches: Listed) -> str:
    return _FORMAT.write(MatchList(matches))


def _merge(ours: Listed, theirs: Listed) -> Listed:
    held = {each.id for each in ours}
    return (*ours, *(each for each in theirs if each.id not in held))


def _compact(matches: Listed) -> Listed:
    """Without what a move changes, so that no move rewrites the cookie."""
    latest = sorted(matches[:_MOST_IN_COOKIE], key=lambda each: each.id)
    return tuple(replace(each, turn=each.seat) for each in latest)


LIST: Ledger[Listed] = Ledger(_KEY, _read, _write, (), _merge, _compact)
LIST_KIND = SaveKind.of(
    LIST,
    _("matches"),
    lambda held: ngettext("{n} unfinished", "{n} unfinished", len(held)),
    is_record=False,
)

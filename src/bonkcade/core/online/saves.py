"""What a page stores of its matches: the acts yet to be answered, and each match as last seen."""

from dataclasses import dataclass
from typing import Any

from bonkcade.core.board.referee import Referee
from bonkcade.core.online import listing, wire
from bonkcade.core.online.room import Room
from bonkcade.core.online.secret import ONLINE_KEYS
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.session import TIMES, RefusedError
from bonkcade.core.store import SaveStore

MATCHES_REMEMBERED = 10

_SEEN_KEYS = f"{ONLINE_KEYS}seen/"
_UNSENT_KEYS = f"{ONLINE_KEYS}unsent/"


@dataclass(frozen=True, slots=True)
class _Unsent:
    """Version 1. Only the first has been given its revision."""

    acts: tuple[wire.Act, ...]


@dataclass(frozen=True, slots=True)
class SeenMatch:
    """Version 1. Enough to show a match while the server is out of reach."""

    welcome: wire.Welcome
    entries: tuple[wire.Entry, ...]
    seats_taken: int
    game_seen_at: int
    personas: tuple[wire.Persona, ...] | None = None
    server_ahead_ms: int | None = None  # Of this device's clock.


_UNSENT = SaveFormat("online-unsent", 1, _Unsent)
_SEEN = SaveFormat("online-seen", 1, SeenMatch, max_length=2_000_000)


def unsent_acts(store: SaveStore, match: str) -> tuple[wire.Act, ...]:
    unsent = store.load(_UNSENT_KEYS + match, _UNSENT.read)
    return unsent.acts if unsent else ()


def keep_unsent(store: SaveStore, match: str, acts: tuple[wire.Act, ...]) -> None:
    store.put(_UNSENT_KEYS + match, _UNSENT.write(_Unsent(acts)) if acts else None)


def last_seen(store: SaveStore, referee: Referee[Any], match: str) -> tuple[SeenMatch, Room] | None:
    """One that can't be read is no loss, as the server has the match."""
    try:
        seen = _SEEN.read(store.stored.get(_SEEN_KEYS + match, ""))
        room = Room.open(referee, seen.welcome.rules, seen.welcome.seed, seen.welcome.clock)
        for entry in seen.entries:
            room = room.after(entry.seat, entry.act, entry.at, entry.lag)
    except (ValueError, RefusedError):
        return None
    sound = seen.seats_taken in range(3) and seen.welcome.seat in (None, 0, 1)
    return (seen, room) if sound and seen.game_seen_at in TIMES else None


def remember(store: SaveStore, seen: SeenMatch) -> None:
    key = _SEEN_KEYS + seen.welcome.match
    if key not in store.stored:
        others = [other for other in store.stored if other.startswith(_SEEN_KEYS)]
        others.sort(key=lambda other: _seen_at(store.stored[other]), reverse=True)
        for oldest in others[MATCHES_REMEMBERED - 1 :]:
            store.put(oldest, None)
    store.put(key, _SEEN.write(seen))


def forget(store: SaveStore, match: str) -> None:
    """The server has it no more."""
    store.put(_SEEN_KEYS + match, None)
    listing.note(store, match, None)
    if listing.last_match(store) == match:
        listing.note_last(store, None)


def _seen_at(text: str) -> int:
    try:
        return _SEEN.read(text).game_seen_at
    except SaveError:
        return 0

"""Each match as a page last saw it, to show while the server is out of reach."""

from dataclasses import dataclass

from bonkcade.core.online import listing, unsent, wire
from bonkcade.core.online.acts import OVER, Seat
from bonkcade.core.online.listing import SEEN_KEYS
from bonkcade.core.online.personas import name_of
from bonkcade.core.online.room import AnyReferee, Room
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.session import TIMES, RefusedError
from bonkcade.core.store import SaveStore
from bonkcade.core.text import _

OTHERS_REMEMBERED = 10  # Besides this device's unfinished matches.


@dataclass(frozen=True, slots=True)
class SeenMatch:
    """Version 3. Version 2 had no `quick`, and version 1 no `playtimes`."""

    welcome: wire.Welcome
    entries: tuple[wire.LoggedAct, ...]
    seats_taken: int
    game_seen_at: int
    personas: tuple[wire.Persona, ...] | None = None
    server_ahead_ms: int | None = None  # Of this device's clock.
    playtimes: int | None = None
    quick: bool | None = None  # A search found it.

    @property
    def presence(self) -> wire.Presence:
        return wire.Presence((None,) * self.seats_taken, 0, self.personas, self.playtimes)


_SEEN = (
    SaveFormat("online-seen", 1, SeenMatch, 2_000_000)
    .then(SeenMatch, lambda seen: seen)
    .then(SeenMatch, lambda seen: seen)
)


def last_seen(store: SaveStore, referee: AnyReferee, match: str) -> tuple[SeenMatch, Room] | None:
    """One that can't be read is no loss, as the server has the match."""
    try:
        seen = _SEEN.read(store.stored.get(SEEN_KEYS + match, ""))
        room = opened(referee, seen.welcome).after_all(seen.entries)
    except (ValueError, RefusedError):
        return None
    sound = seen.seats_taken in range(3) and seen.welcome.seat in (None, 0, 1)
    return (seen, room) if sound and seen.game_seen_at in TIMES else None


def opened(referee: AnyReferee, welcome: wire.Welcome) -> Room:
    return Room.open(referee, welcome.rules, welcome.seed, welcome.clock)


def remember(store: SaveStore, seen: SeenMatch, room: Room) -> None:
    key = SEEN_KEYS + seen.welcome.match
    if key not in store.stored:
        _make_room(store)
    store.put(key, _SEEN.write(seen))
    if (seat := seen.welcome.seat) is not None:
        listing.note(store, _as_listed(seen, room, seat), room.is_over)


def forget(store: SaveStore, match: str) -> None:
    """The server has it no more."""
    store.put(SEEN_KEYS + match, None)
    unsent.keep(store, match, ())
    listing.forget(store, match)


def _make_room(store: SaveStore) -> None:
    needed = {SEEN_KEYS + each.id for each in listing.unfinished(store)}
    others = [key for key in store.stored if key.startswith(SEEN_KEYS) and key not in needed]
    others.sort(key=lambda key: _seen_at(store.stored[key]), reverse=True)
    for oldest in others[OTHERS_REMEMBERED - 1 :]:
        store.put(oldest, None)


def _as_listed(seen: SeenMatch, room: Room, seat: Seat) -> listing.ListedMatch:
    name = name_of(seen.personas[1 - seat]) if seen.personas else _("Your opponent")
    to_answer = OVER if room.wants_rematch is None else 1 - room.wants_rematch
    return listing.ListedMatch(
        seen.welcome.match,
        seat,
        name if seen.seats_taken == 2 else None,
        room.terms,
        to_answer if room.to_move is None else room.to_move,
    )


def _seen_at(text: str) -> int:
    try:
        return _SEEN.read(text).game_seen_at
    except SaveError:
        return 0

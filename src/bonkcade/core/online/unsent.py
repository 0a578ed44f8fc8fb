"""A player's acts that the server has yet to answer. A browser's tabs share one queue a match."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.online import wire
from bonkcade.core.online.acts import PLAY, Seat
from bonkcade.core.online.listing import UNSENT_KEYS
from bonkcade.core.online.room import Room
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import RefusedError
from bonkcade.core.store import SaveStore

UNSTAMPED = -1  # As the revision of an act that waits behind another.

Queue: TypeAlias = tuple[wire.Act, ...]


@dataclass(frozen=True, slots=True)
class _Unsent:
    """Version 1. Only the first has been given its revision."""

    acts: tuple[wire.Act, ...]


_FORMAT = SaveFormat("online-unsent", 1, _Unsent)


def load(store: SaveStore, match: str) -> Queue:
    unsent = store.load(UNSENT_KEYS + match, _FORMAT.read)
    return unsent.acts if unsent else ()


def keep(store: SaveStore, match: str, queue: Queue) -> None:
    store.put(UNSENT_KEYS + match, _FORMAT.write(_Unsent(queue)) if queue else None)


def without(queue: Queue, entries: tuple[wire.LoggedAct, ...]) -> Queue:
    stored = {entry.id for entry in entries}
    return tuple(each for each in queue if each.id not in stored)


def displaces(theirs: Queue, ours: Queue) -> bool:
    """Whether two tabs acted at one moment, before either had heard of the other."""
    if not (theirs and ours) or theirs[0].revision != ours[0].revision:
        return False
    return any(one.act != other.act for one, other in zip(theirs, ours, strict=False))


def predicted(room: Room, seat: Seat, queue: Queue) -> tuple[Room, bool]:
    """The room with the moves made, so that play feels instant, and whether one is held back.

    Only the server can end a game, so a move that would waits for its news, as other acts do.
    """
    for each in (each for each in queue if each.act.startswith(PLAY)):
        at = room.clocks.since + (each.thought or 0) if room.clocks else None
        try:
            if each.revision != UNSTAMPED:
                room.check_fresh(each.act, each.revision)
            later = room.after(seat, each.act, at)
        except RefusedError:
            break
        if later.is_over:
            return room, True
        room = later
    return room, False

"""The one door that the browser calls. JSON goes in and JSON comes out.

An update carries only what changed since the last, and `shell/engine/patches.ts` makes it whole.
"""

import json
import time
from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, count, repeat
from operator import attrgetter
from typing import TypeAlias

from bonkcade.core import loader
from bonkcade.core.codec import Message, decode, encode
from bonkcade.core.page import Page
from bonkcade.core.session import Device, Launch, Scrypt, Session, Update
from bonkcade.core.store import Write
from bonkcade.core.text import Text
from bonkcade.games import CABINETS, game_page

PAGES = (*CABINETS, "lobby")

Patch: TypeAlias = dict[object, object]
Splice: TypeAlias = list[str | tuple[int, int]]

_ABSENT = object()
_SHORTEST_COPY = 24  # Characters.
_MOST_PIECES = 64  # In a splice. Each may cost a search of the whole old text.


def page_of(name: str) -> Page:
    return game_page(name) if name in CABINETS else loader.module("bonkcade.lobby.session").PAGE


class Bridge:
    """A request that needs a download is answered with `{"missing": NAME}`, and changes nothing."""

    _session: Session | None = None

    def __init__(self, game: str, scrypt: Scrypt) -> None:
        self._page = page_of(game)
        self._changes = Changes({})
        self._device = Device(
            scrypt,
            now=lambda: time.time_ns() // 1_000_000,
            strftime=lambda form, ms: time.strftime(form, time.localtime(ms // 1000)),
        )

    def open(self, launch: str) -> str:
        """Call it before the others."""
        given = decode(Launch, json.loads(launch))
        try:
            session = self._page.start(given, self._device)
            update = session.open()
        except loader.NotHereError as error:
            return json.dumps({"missing": str(error)})
        self._session, self._changes = session, Changes(given.stored)
        return self._changes.of(update)

    def send(self, command: str) -> str:
        return self._handle(decode(self._page.command, json.loads(command), "command"))

    def refresh(self) -> str:
        """After a download that the game asked for, but didn't wait for."""
        return self._handle(loader.Downloaded())

    def busy(self) -> bool:
        return bool(self._session and self._session.busy)

    def think(self) -> str:
        """One slice of search. Gives `null` unless that changed something."""
        return self._changes.of(self._session.think() if self._session else None)

    def _handle(self, command: Message) -> str:
        try:
            return self._changes.of(self._session.handle(command) if self._session else None)
        except loader.NotHereError as error:
            return json.dumps({"missing": str(error)})


class Changes:
    """Remembers what the page has, so as to send only what differs."""

    def __init__(self, stored: dict[str, str]) -> None:
        self._view: object = None
        self._texts = dict(stored)

    def of(self, update: Update[object, object] | None) -> str:
        if update is None:
            return "null"
        changes = {
            "events": encode(update.events, keep_messages=True),
            "view": update.view and patch(self._view, update.view),
            "writes": [*map(self._spliced, update.writes)],
            "refusal": encode(update.refusal, keep_messages=True),
        }
        self._view = update.view or self._view
        return json.dumps(changes, separators=(",", ":"))

    def _spliced(self, write: Write) -> object:
        old, self._texts[write.key] = self._texts.get(write.key, ""), write.text or ""
        text = None if write.text is None else splice(old, write.text)
        return {"key": write.key, "text": text, "vital": write.vital}


def patch(old: object, new: object) -> object:
    """A dict has the patches of the parts that changed, and a list's new `length`. So it is empty
    if nothing did. A new value stands for itself, but inside a list unless it is a plain one.
    """
    if type(old) is type(new):
        if (names := getattr(new, "__dataclass_fields__", None)) is not None:
            values = _values_of(*names)
            return _changes(names, values(old), values(new))
        if isinstance(new, (tuple, list)) and isinstance(old, (tuple, list)):
            changes = _changes(count(), chain(old, repeat(_ABSENT)), new)
            return changes if len(old) == len(new) else changes | {"length": len(new)}
        if isinstance(new, dict) and isinstance(old, dict) and list(old) == list(new):
            return _changes(map(encode, new), old.values(), new.values())
        if isinstance(new, str) and old == new and _same_message(old, new):
            return {}
    whole = encode(new, keep_messages=True)
    return whole if new is None or isinstance(new, (int, str)) else [whole]


def splice(old: str, new: str) -> Splice:
    """The pieces of `new`: stretches of `old`, by their start and end, and text between them."""
    if not (old.isascii() and new.isascii()):  # JavaScript counts other characters differently.
        return [new]
    pieces: Splice = []
    at = end = 0
    while len(new) - at >= _SHORTEST_COPY and len(pieces) < _MOST_PIECES:
        sample = new[at : at + _SHORTEST_COPY]
        if (start := old.find(sample, end)) < 0 and (start := old.find(sample)) < 0:
            pieces.append(sample)
            at += len(sample)
        else:
            end = start + _shared_length(old, start, new[at:])
            pieces.append((start, end))
            at += end - start
    return [*pieces, new[at:]]


def _changes(keys: Iterable[object], olds: Iterable[object], news: Iterable[object]) -> Patch:
    changes: Patch = {}
    for key, old, new in zip(keys, olds, news, strict=False):
        if old is new:
            continue
        if type(new) is int is type(old):  # Most of what the gym sends, in every frame.
            if old != new:
                changes[key] = new
        elif (change := patch(old, new)) != {}:
            changes[key] = change
    return changes


@cache
def _values_of(*names: str) -> Callable[[object], tuple[object, ...]]:
    return attrgetter(*names, "__class__", "__doc__")  # With fewer than two, it gives no tuple.


def _same_message(old: object, new: object) -> bool:
    """The same English may be two things in another language."""
    return type(new) is not Text or encode(old, True) == encode(new, True)


def _shared_length(old: str, start: int, new: str) -> int:
    return bisect_left(range(len(new)), True, key=lambda n: not old.startswith(new[: n + 1], start))

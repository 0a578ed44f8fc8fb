"""A store that knows which keys hold progress, and so lets no tab or browser take any away."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bonkcade.core import cookies
from bonkcade.core.cookies import COOKIE_KEYS
from bonkcade.core.ledger import Ledger
from bonkcade.core.saves import SaveError
from bonkcade.core.session import StorageChanged
from bonkcade.core.store import UNREADABLE_KEYS, SaveStore, Write


@dataclass(frozen=True, slots=True)
class Progress:
    """All of one game's, or the arcade's own. It has a cookie to itself."""

    name: str
    ledgers: tuple[Ledger[Any], ...]  # What a full cookie should hold most of all is first.
    # From the game's saves and an owner: what stands for that owner in the cookie.
    alias: Callable[[Mapping[str, str], str], str] = lambda _, owner: owner
    prefix: str = ""  # Begins its keys, in a store that holds every game's.
    also_in_cookie: tuple[Ledger[Any], ...] = ()  # Lists that things leave, so no progress.

    def find(self, key: str, or_list: bool = False) -> tuple[Ledger[Any], str] | None:
        """Its ledger and its owner."""
        ledgers = (*self.ledgers, *self.also_in_cookie) if or_list else self.ledgers
        for ledger in ledgers if key.startswith(self.prefix) else ():
            if (owner := _owner_in(key, self.prefix + ledger.key)) is not None:
                return ledger, owner
        return None

    def cookie(self, stored: Mapping[str, str]) -> str | None:
        own = {k.removeprefix(self.prefix): stored[k] for k in stored if k.startswith(self.prefix)}
        saves: dict[str, str] = {}
        for ledger, owner, text in self._compacted(own):
            key = ledger.key + self.alias(own, owner)
            saves[key] = ledger.merge_texts(saves.get(key, text), text)
        return cookies.pack(saves)

    def _compacted(self, own: Mapping[str, str]) -> Iterator[tuple[Ledger[Any], str, str]]:
        for ledger in (*self.ledgers, *self.also_in_cookie):
            for key in sorted(own):
                if ledger.compact and (owner := _owner_in(key, ledger.key)) is not None:
                    with suppress(SaveError):
                        yield ledger, owner, ledger.write(ledger.compact(ledger.read(own[key])))


class ProgressStore(SaveStore):
    """`stored` has a cookie only if storage may lack something that is in it."""

    def __init__(self, stored: Mapping[str, str], progress: Sequence[Progress]) -> None:
        super().__init__({k: text for k, text in stored.items() if not k.startswith(COOKIE_KEYS)})
        self._progress = progress
        self.revision = 0  # It grows with every change to progress.
        self._changed = {each.name for each in progress}
        self._cookies: dict[str, str | None] = {}  # As last written.
        self.restored = False  # A cookie added something.
        for each in progress:
            self._restore(each, stored.get(COOKIE_KEYS + each.name))
        for aside, key, text in self._salvageable():
            self.put(key, text, vital=True)
            self.put(aside, None)

    def hear(self, change: StorageChanged) -> None:
        """A tab that hadn't heard of this one's progress may have written over it."""
        ours = self.stored.get(change.key)
        self.mirror(change.key, change.text)
        cleared = change.text is None and change.deliberate
        if ours and not cleared and (merged := self._merged(change.key, ours)):
            self.put(change.key, merged)
        for _, key, text in self._salvageable():
            self.mirror(key, text)  # A write would be set aside again, and so on for ever.

    def mirror(self, key: str, text: str | None) -> None:
        super().mirror(key, text)
        if changed := {each.name for each in self._progress if each.find(key, or_list=True)}:
            self._changed |= changed
            self.revision += 1

    def take_writes(self) -> tuple[Write, ...]:
        changed, self._changed = self._changed, set()
        writes = list(super().take_writes())
        for each in (each for each in self._progress if each.name in changed):
            if (cookie := each.cookie(self.stored)) != self._cookies.get(each.name, ""):
                self._cookies[each.name] = cookie
                writes.append(Write(COOKIE_KEYS + each.name, cookie))
        return tuple(writes)

    def _restore(self, progress: Progress, cookie: str | None) -> None:
        with suppress(SaveError):
            for own_key, text in cookies.unpack(cookie).items() if cookie else ():
                merged = self._merged(key := progress.prefix + own_key, text, or_list=True)
                if merged and merged != self.stored.get(key):
                    self.put(key, merged)
                    self.restored = True

    def _salvageable(self) -> Iterator[tuple[str, str, str]]:
        """A tab that still runs an older release sets aside whatever this one writes.

        Gives where that went, where it belongs, and what should be there.
        """
        for each in self._progress:
            prefix = each.prefix + UNREADABLE_KEYS
            for aside in [key for key in self.stored if key.startswith(prefix)]:
                key = each.prefix + aside.removeprefix(prefix).partition("/")[2]
                if merged := self._merged(key, self.stored[aside]):
                    yield aside, key, merged

    def _merged(self, key: str, text: str, or_list: bool = False) -> str | None:
        """None unless the key holds progress, and both texts can be read."""
        for ledger, _ in filter(None, (each.find(key, or_list) for each in self._progress)):
            with suppress(SaveError):
                if key not in self.stored:  # Reading works out what a cookie leaves out.
                    return ledger.write(ledger.read(text))
                return ledger.merge_texts(self.stored[key], text)
        return None


def _owner_in(key: str, stem: str) -> str | None:
    """None if the key is another kind's."""
    owner = key.removeprefix(stem)
    return owner if key.startswith(stem) and owner[:1] in ("", "/") else None

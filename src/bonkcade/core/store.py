"""A game's copy of the page's storage, and the writes that the page has yet to make."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from bonkcade.core.saves import SaveError
from bonkcade.core.text import Text, _

T = TypeVar("T")

TAB_KEYS = "tab/"  # These last through a reload, but no other tab sees them.
ARCADE_KEYS = "arcade/"  # Every game sees these.
UNREADABLE_KEYS = "unreadable/"


@dataclass(frozen=True, slots=True)
class Write:
    """The page makes writes in order."""

    key: str
    text: str | None  # None removes the key.
    vital: bool = False  # The later writes wait until this one has succeeded.


class SaveStore:
    def __init__(self, stored: Mapping[str, str]) -> None:
        self._stored = dict(stored)
        self._writes: list[Write] = []
        self._problems: list[Text] = []
        self.failing = False  # What is put here may not outlast the page.

    @property
    def stored(self) -> Mapping[str, str]:
        return self._stored

    def load(self, key: str, read: Callable[[str], T]) -> T | None:
        """What `key` holds, or None. Unreadable text is moved aside, never overwritten."""
        if key not in self._stored:
            return None
        try:
            return read(self._stored[key])
        except SaveError as error:
            self._set_aside(key)
            self._problems.append(
                _("A save couldn't be read ({cause}). It has been kept aside.", cause=error)
            )
            return None

    def put(self, key: str, text: str | None, vital: bool = False) -> None:
        if self._stored.get(key) != text:
            self.mirror(key, text)
            self._writes.append(Write(key, text, vital))

    def mirror(self, key: str, text: str | None) -> None:
        """Note a change that is already in storage, such as another tab's."""
        if text is None:
            self._stored.pop(key, None)
        else:
            self._stored[key] = text

    def take_writes(self) -> tuple[Write, ...]:
        writes, self._writes = tuple(self._writes), []
        return writes

    def take_problems(self) -> tuple[Text, ...]:
        problems, self._problems = tuple(self._problems), []
        return problems

    def _set_aside(self, key: str) -> None:
        copy = 1
        while (aside := f"{UNREADABLE_KEYS}{copy}/{key}") in self._stored:
            copy += 1
        self.put(aside, self._stored[key], vital=True)
        self.put(key, None)

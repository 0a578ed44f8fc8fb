"""Teaches a new player during play: one thing a turn, each once, when it first matters."""

from collections.abc import Sequence
from dataclasses import dataclass

from bonkcade.core.ledger import Ledger, union
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, ngettext


@dataclass(frozen=True, slots=True)
class Tip:
    """Its id is stored once it has been shown."""

    id: str
    text: Text
    about: str | None = None  # What the page points at.


@dataclass(frozen=True, slots=True)
class Taught:
    """Version 1. The ids of the tips that have been shown."""

    shown: tuple[str, ...] = ()


_FORMAT = SaveFormat("board-tips", 1, Taught)
TAUGHT = Ledger(
    "tips",
    _FORMAT.read,
    _FORMAT.write,
    Taught(),
    lambda ours, theirs: Taught(union(ours.shown, theirs.shown)),
    compact=None,
)


def describe(taught: Taught) -> Text:
    return ngettext("{n} tip seen", "{n} tips seen", len(taught.shown))


class Tutor:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self._showing: tuple[object, str] | None = None  # The turn, and its tip's id.

    @property
    def taught(self) -> tuple[str, ...]:
        return TAUGHT.held(self._store).shown

    def choose(self, apt: Sequence[Tip], turn: object) -> Tip | None:
        """Of the tips that are true now, most urgent first. It stays until the turn changes."""
        if self._showing and self._showing[0] == turn:
            return next((tip for tip in apt if tip.id == self._showing[1]), None)
        tip = next((tip for tip in apt if tip.id not in self.taught), None)
        if tip:
            self._showing = turn, tip.id
            TAUGHT.add(self._store, Taught((tip.id,)))
        return tip

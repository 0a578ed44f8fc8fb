"""What a game tells the rest of the arcade: the browser's bridge, the lobby and the server."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from bonkcade.core.codec import Shape
from bonkcade.core.ledger import Ledger
from bonkcade.core.progress import Progress
from bonkcade.core.referee import Referee
from bonkcade.core.session import Device, Launch, Session
from bonkcade.core.text import Text

T = TypeVar("T")

Stored: TypeAlias = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class SaveKind:
    """One kind of save, as an import sees it."""

    keys: str  # A pattern, in which `*` is an owner or an id.
    name: Text  # As a player would call it.
    describe: Callable[[str], Text]  # What a save holds, in a few words. Raises `SaveError`.
    merge: Callable[[str, str], str] = lambda ours, theirs: theirs
    is_record: bool = False  # A player may clear it.

    @classmethod
    def of(
        cls,
        ledger: Ledger[T],
        name: Text,
        describe: Callable[[T], Text],
        owners: str = "",
        is_record: bool = True,
    ) -> "SaveKind":
        """`owners` is a pattern for them."""
        keys, read = ledger.key + owners, ledger.read
        return cls(keys, name, lambda text: describe(read(text)), ledger.merge_texts, is_record)


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    start: Callable[[Launch, Device], Session]
    command: Shape  # These three are the types of its messages.
    event: Shape
    view: Shape
    saves: tuple[SaveKind, ...] = ()
    progress: Progress | None = None
    # From our saves and a file's: which of the file's to take, and what to tell the player.
    reconcile: Callable[[Stored, Stored], tuple[Stored, list[Text]]] = lambda _, theirs: (
        theirs,
        [],
    )
    # The keys of saves that nobody can reach, because their account isn't among these saves.
    strays: Callable[[Stored], Iterable[str]] = lambda _: ()
    referee: Referee[Any] | None = None  # If it can be played online.
    rest: str | None = None  # The module whose imports are all that a first move doesn't need.

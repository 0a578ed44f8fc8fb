"""Whose saves are in use."""

from dataclasses import dataclass
from typing import Any, ClassVar

from bonkcade.core.codec import Shape
from bonkcade.core.page import SaveKind, Stored
from bonkcade.core.session import Device, Notice
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text


@dataclass(frozen=True, slots=True)
class AccountView:
    """Who is signed in."""

    name: str
    email: str
    avatar: str


class Accounts:
    """As it stands, a device has one player. A game with sign-in extends it."""

    commands: ClassVar[Shape] = ()  # Those for `handle`, as a union of types.
    key_suffixes: ClassVar[str] = ""  # A pattern for every `key_suffix`.
    saves: ClassVar[tuple[SaveKind, ...]] = ()

    def __init__(self, store: SaveStore, device: Device) -> None:
        self._store, self._device = store, device
        self.key_suffix = ""  # Ends the keys of the present player's saves.
        self.signed_in: AccountView | None = None

    def handle(self, command: Any) -> list[Notice]:
        """Raises `RefusedError`."""
        return []

    def refresh(self) -> list[Notice]:
        """Catches up with what another tab has stored."""
        return []

    def greeting(self) -> list[Notice]:
        """As the game opens, before it has been saved."""
        return []

    @staticmethod
    def alias(stored: Stored, owner: str) -> str:
        """Stands for a `key_suffix` in the cookie, which may hold nothing personal."""
        return owner

    @staticmethod
    def reconcile(ours: Stored, theirs: Stored) -> tuple[Stored, list[Text]]:
        """Which of a file's saves to import, and what to tell the player."""
        return theirs, []

    @staticmethod
    def strays(stored: Stored) -> list[str]:
        return []

"""What passes between the lobby and its session."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.codec import Message
from bonkcade.core.session import StorageChanged
from bonkcade.core.study.messages import OpenFile


@dataclass(frozen=True, slots=True)
class ExportSaves(Message):
    """Ask for everything in storage as one file."""


@dataclass(frozen=True, slots=True)
class AnswerImport(Message):
    """Import the file whose changes are on show, or leave it."""

    yes: bool


@dataclass(frozen=True, slots=True)
class BringBack(Message):
    """Swap saves that were set aside with those that took their place."""

    index: int


@dataclass(frozen=True, slots=True)
class Forget(Message):
    """Delete saves that were set aside."""

    index: int


@dataclass(frozen=True, slots=True)
class ClearRecord(Message):
    """Delete a record."""

    key: str


@dataclass(frozen=True, slots=True)
class Written(Message):
    """The page has made all of the last update's writes, or else none of them."""

    problem: str | None


Command: TypeAlias = (
    ExportSaves
    | OpenFile
    | AnswerImport
    | BringBack
    | Forget
    | ClearRecord
    | Written
    | StorageChanged
)


@dataclass(frozen=True, slots=True)
class SaveLine:
    """One save, in a player's words."""

    key: str
    name: str
    holds: str
    instead_of: str | None = None


@dataclass(frozen=True, slots=True)
class ImportView:
    """What an import would do."""

    adds: tuple[SaveLine, ...]
    replaces: tuple[SaveLine, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SetAsideView:
    """Saves that an import, or its undoing, replaced."""

    title: str
    saves: tuple[SaveLine, ...]
    action: str


@dataclass(frozen=True, slots=True)
class View:
    """The saves dialog."""

    news: str
    asking: ImportView | None
    set_aside: tuple[SetAsideView, ...]  # Newest first.
    records: tuple[SaveLine, ...]
    max_bytes: int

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
class SwapBack(Message):
    """Undo the last import, or redo it."""


Command: TypeAlias = ExportSaves | OpenFile | SwapBack | StorageChanged


@dataclass(frozen=True, slots=True)
class View:
    """The saves dialog."""

    news: str
    swap_label: str | None  # None until something has been imported.
    max_bytes: int

"""The saves that imports replaced. Bringing some back is a swap, so that loses nothing either."""

from dataclasses import dataclass

from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.core.saves import SaveFormat

SET_ASIDE_KEY = "before-import"
MOST_SET_ASIDE = 10


@dataclass(frozen=True, slots=True)
class SetAside:
    stored: dict[str, str | None]  # None where a key held nothing.
    undone: bool  # These are the imported saves, with any play since.
    at: int | None  # Milliseconds since 1970.


@dataclass(frozen=True, slots=True)
class _SwapV1:
    stored: dict[str, str | None]
    undone: bool


@dataclass(frozen=True, slots=True)
class History:
    sets: tuple[SetAside, ...]  # Newest first.


HISTORY = SaveFormat("before-import", 1, _SwapV1, MAX_FILE_BYTES).then(
    History, lambda old: History((SetAside(old.stored, old.undone, None),))
)

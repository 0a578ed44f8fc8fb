"""The envelope round everything that is stored: a format name, a version and the data."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bonkcade.core.codec import DecodeError, decode, encode, parse_json

T = TypeVar("T")
NextT = TypeVar("NextT")

MAX_SAVE_LENGTH = 500_000  # Characters.


class SaveError(ValueError):
    """Stored text can't be read. The message names the cause."""


@dataclass(frozen=True, slots=True)
class _Envelope:
    """What can be read before the version is known."""

    format: str
    version: int


@dataclass(frozen=True)
class SaveFormat(Generic[T]):
    """A released `shape` never changes. `then` gives the next version, which reads this one too."""

    name: str
    version: int
    shape: type[T]
    max_length: int = MAX_SAVE_LENGTH
    migration: "tuple[SaveFormat[Any], Callable[[Any], T]] | None" = None

    def then(self, shape: type[NextT], migrate: Callable[[T], NextT]) -> "SaveFormat[NextT]":
        """`migrate` may raise `SaveError`."""
        return SaveFormat(self.name, self.version + 1, shape, self.max_length, (self, migrate))

    def write(self, data: T) -> str:
        envelope = {"format": self.name, "version": self.version, "data": encode(data)}
        return json.dumps(envelope, separators=(",", ":"))

    def read(self, text: str) -> T:
        """Raises `SaveError`, which names the cause."""
        if len(text) > self.max_length:
            raise SaveError(f"it is longer than {self.max_length:,} characters")
        try:
            stored = parse_json(text, malformed="it is damaged")
            envelope = decode(_Envelope, stored, "save")
            if envelope.format != self.name:
                raise SaveError(f"it is not a {self.name} save")
            if envelope.version > self.version:
                raise SaveError("it comes from a newer version of Bonkcade")
            return self._decode(envelope.version, stored.get("data"))
        except DecodeError as error:
            raise SaveError(str(error)) from error

    def _decode(self, version: int, data: Any) -> T:
        if version == self.version:
            decoded: T = decode(self.shape, data)
            return decoded
        if not self.migration:
            raise SaveError(f"there is no version {version}")
        older, migrate = self.migration
        return migrate(older._decode(version, data))

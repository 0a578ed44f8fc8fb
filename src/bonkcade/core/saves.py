"""The envelope round everything that is stored: a format name, a version and the data."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bonkcade.core.codec import DecodeError, decode, encode, parse_json
from bonkcade.core.text import _, cause_of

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
    keeps_messages: bool = False  # Its `Text`s are for later display, perhaps in another language.

    def then(
        self, shape: type[NextT], migrate: Callable[[T], NextT], keeps_messages: bool = False
    ) -> "SaveFormat[NextT]":
        """`migrate` may raise `SaveError`."""
        limit, migration = self.max_length, (self, migrate)
        return SaveFormat(self.name, self.version + 1, shape, limit, migration, keeps_messages)

    def write(self, data: T) -> str:
        encoded = encode(data, self.keeps_messages)
        envelope = {"format": self.name, "version": self.version, "data": encoded}
        return json.dumps(envelope, separators=(",", ":"))

    def read(self, text: str) -> T:
        """Raises `SaveError`, which names the cause."""
        if len(text) > self.max_length:
            raise SaveError(_("it is longer than {n:,} characters", n=self.max_length))
        try:
            stored = parse_json(text, malformed=_("it is damaged"))
            envelope = decode(_Envelope, stored, "save")
            if envelope.format != self.name:
                raise SaveError(_("it is not a {format} save", format=self.name))
            if envelope.version > self.version:
                raise SaveError(_("it comes from a newer version of Bonkcade"))
            return self._decode(envelope.version, stored.get("data"))
        except DecodeError as error:
            raise SaveError(cause_of(error)) from error

    def _decode(self, version: int, data: Any) -> T:
        if version == self.version:
            decoded: T = decode(self.shape, data)
            return decoded
        if not self.migration:
            raise SaveError(_("there is no version {n}", n=version))
        older, migrate = self.migration
        return migrate(older._decode(version, data))

"""The envelope round everything that is stored: a format name, a version and the data."""

import json
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bonkcade.core.codec import DecodeError, decode, encode

T = TypeVar("T")

MAX_SAVE_LENGTH = 500_000  # Characters. A long game needs about 3,000.


class SaveError(ValueError):
    """Stored text can't be read. The message names the cause."""


@dataclass(frozen=True, slots=True)
class _Envelope:
    """What can be read before the version is known."""

    format: str
    version: int


@dataclass(frozen=True)
class SaveFormat(Generic[T]):
    """A released `shape` never changes: a new one takes the next version and a migration."""

    name: str
    version: int
    shape: type[T]
    max_length: int = MAX_SAVE_LENGTH

    def write(self, data: T) -> str:
        envelope = {"format": self.name, "version": self.version, "data": encode(data)}
        return json.dumps(envelope, separators=(",", ":"))

    def read(self, text: str) -> T:
        stored = _parse(text, self.max_length)
        try:
            self._check(decode(_Envelope, stored, "save"))
            data: T = decode(self.shape, stored.get("data"))
        except DecodeError as error:
            raise SaveError(str(error)) from error
        return data

    def _check(self, envelope: _Envelope) -> None:
        if envelope.format != self.name:
            raise SaveError(f"it is not a {self.name} save")
        if envelope.version > self.version:
            raise SaveError("it comes from a newer version of Bonkcade")
        if envelope.version != self.version:
            raise SaveError(f"there is no version {envelope.version}")


def _parse(text: str, max_length: int) -> Any:
    if len(text) > max_length:
        raise SaveError(f"it is longer than {max_length:,} characters")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise SaveError("it is damaged") from error

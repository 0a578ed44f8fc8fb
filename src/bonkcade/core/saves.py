"""The envelope round everything that is stored: a format name, a version and the data."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bonkcade.core.codec import DecodeError, Json, decode, encode, parse_json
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
    messages: dict[str, Json] | None = None


@dataclass(frozen=True)
class SaveFormat(Generic[T]):
    """A released `shape` never changes. `then` gives the next version, which reads this one too."""

    name: str
    version: int
    shape: type[T]
    max_length: int = MAX_SAVE_LENGTH
    migration: "tuple[SaveFormat[Any], Callable[[Any], T]] | None" = None
    # Its `Text`s are for later display, perhaps in another language. The data has their English,
    # and the envelope's `messages` has the message for each.
    keeps_messages: bool = False

    def then(self, shape: type[NextT], migrate: Callable[[T], NextT]) -> "SaveFormat[NextT]":
        """`migrate` may raise `SaveError`."""
        limit, keeps = self.max_length, self.keeps_messages
        return SaveFormat(self.name, self.version + 1, shape, limit, (self, migrate), keeps)

    def write(self, data: T) -> str:
        envelope = {"format": self.name, "version": self.version, "data": encode(data)}
        if self.keeps_messages:
            envelope["messages"] = dict(_messages(envelope["data"], encode(data, True)))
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
            data = stored.get("data")
            if self.keeps_messages and envelope.messages:
                data = _with_messages(data, envelope.messages)
            return self._decode(envelope.version, data)
        except DecodeError as error:
            raise SaveError(cause_of(error)) from error

    def _decode(self, version: int, data: Json) -> T:
        if version == self.version:
            decoded: T = decode(self.shape, data)
            return decoded
        if not self.migration:
            raise SaveError(_("there is no version {n}", n=version))
        older, migrate = self.migration
        return migrate(older._decode(version, data))


def _messages(english: Json, whole: Json) -> Iterator[tuple[str, Json]]:
    """From the same data, encoded without its messages and with them."""
    if isinstance(english, dict):
        english, whole = [*english.values()], [*whole.values()]
    if isinstance(english, list):
        for pair in zip(english, whole, strict=True):
            yield from _messages(*pair)
    elif english != whole:
        yield english, whole


def _with_messages(data: Json, messages: dict[str, Json]) -> Json:
    if isinstance(data, dict):
        return {key: _with_messages(item, messages) for key, item in data.items()}
    if isinstance(data, list):
        return [_with_messages(item, messages) for item in data]
    return messages.get(data, data)

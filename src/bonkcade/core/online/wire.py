"""What passes between a page and the server, as JSON over a WebSocket."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeAlias

from bonkcade.core.codec import DecodeError, Message, decode, encode
from bonkcade.core.online.room import Seat
from bonkcade.core.session import Refusal

TRY_AGAIN = ("unavailable", "too_fast")  # After these refusals, the same command is sent again.


class Reaction(StrEnum):
    WAVE = "wave"
    LAUGH = "laugh"
    GASP = "gasp"
    CLAP = "clap"


@dataclass(frozen=True, slots=True)
class Create(Message):
    """A first message. The same secret and nonce always make the same match."""

    game: str
    rules: str
    secret: str
    nonce: str


@dataclass(frozen=True, slots=True)
class Hello(Message):
    """A first message. It takes the secret's seat, or else a free one, or else watches."""

    game: str
    match: str
    secret: str
    revision: int  # How many entries the page has.


@dataclass(frozen=True, slots=True)
class Act(Message):
    """A command, made at this revision. Its id lets it be sent again, and applied only once."""

    id: str
    revision: int
    act: str


@dataclass(frozen=True, slots=True)
class React(Message):
    """It is passed on, and never stored."""

    reaction: Reaction


@dataclass(frozen=True, slots=True)
class Ping(Message):
    """Asks for `Company`."""


ToServer: TypeAlias = Create | Hello | Act | React | Ping


@dataclass(frozen=True, slots=True)
class Entry:
    """One act in a match's log."""

    id: str
    seat: Seat | None
    act: str


@dataclass(frozen=True, slots=True)
class Welcome(Message):
    """The answer to a first message. `News` follows."""

    match: str
    rules: str
    seed: int
    seat: Seat | None  # None for a spectator.
    site: str | None  # Where a friend can reach the server, if not at the page's own address.
    local_only: bool


@dataclass(frozen=True, slots=True)
class News(Message):
    """The log from this revision on. Every entry has been stored."""

    since: int
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Answer(Message):
    """To an `Act`, or with no id, to a message that couldn't be taken at all."""

    id: str | None
    refusal: Refusal | None


@dataclass(frozen=True, slots=True)
class Company(Message):
    """Who is there."""

    away: tuple[int | None, ...]  # For each seat that is taken: seconds gone, or None if here.
    claim_after: int

    @property
    def anyone_away(self) -> bool:
        return any(seconds is not None for seconds in self.away)


@dataclass(frozen=True, slots=True)
class Reacted(Message):
    """A player's reaction."""

    seat: Seat
    reaction: Reaction


@dataclass(frozen=True, slots=True)
class Goodbye(Message):
    """The server is about to close the connection."""

    refusal: Refusal


ToPage: TypeAlias = Welcome | News | Answer | Company | Reacted | Goodbye


def to_text(message: object) -> str:
    return json.dumps(encode(message), separators=(",", ":"))


def from_text(shape: Any, text: str | bytes) -> Any:
    """Raises `DecodeError`, which names the cause."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise DecodeError("it is not JSON") from error
    return decode(shape, value, "message")

"""What passes between the gym and the server's leaderboard, as JSON over HTTP."""

from dataclasses import dataclass

from bonkcade.core.session import RefusedError

MAX_NAME_LENGTH = 20


@dataclass(frozen=True, slots=True)
class Submission:
    """It carries no score. The server gets that by replaying it."""

    name: str
    recording: str


@dataclass(frozen=True, slots=True)
class Standing:
    """A player's best run."""

    id: int
    rank: int
    name: str
    score: int
    day: str
    own: bool


@dataclass(frozen=True, slots=True)
class Standings:
    """The top of a board, and then the asker's own place if that is further down."""

    day: str | None  # None for all time.
    players: int
    rows: tuple[Standing, ...]


def clean_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not any(letter.isprintable() for letter in name):
        raise RefusedError("name_missing", "Choose a name for the board.")
    if len(name) > MAX_NAME_LENGTH:
        raise RefusedError("name_long", f"A name has at most {MAX_NAME_LENGTH} characters.")
    if not name.replace("\u200d", "").isprintable():  # That one joins emoji.
        raise RefusedError("name_unprintable", "That name holds a character that can't be shown.")
    return name

"""What passes between the gym and the server's leaderboard, as JSON over HTTP."""

from dataclasses import dataclass
from enum import StrEnum
from unicodedata import category

from bonkcade.core.online.acts import MOST_SECRETS
from bonkcade.core.online.secret import all_secrets
from bonkcade.core.session import RefusedError
from bonkcade.core.store import SaveStore
from bonkcade.core.text import _

MAX_NAME_LENGTH = 20

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.
_REVERSERS = "\u202d\u202e"


class Board(StrEnum):
    TODAY = "today"
    WEEK = "week"  # The weekly Gauntlet's. The other two are the Daily run's.
    ALL_TIME = "all-time"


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
    """The top of a board, and then the asker's own places if those are further down."""

    day: str | None  # A week's Monday, or None for all time.
    players: int
    rows: tuple[Standing, ...]

    @property
    def own(self) -> Standing | None:
        return next((row for row in self.rows if row.own), None)


def player_header(store: SaveStore) -> str:
    """The value of `X-Player`."""
    return ",".join(all_secrets(store)[:MOST_SECRETS])


def clean_name(typed: str) -> str:
    name = " ".join(typed.split())
    if any(category(letter) in ("Cc", "Cs") or letter in _REVERSERS for letter in name):
        unprintable = _("That name holds a character that can't be shown.")
        raise RefusedError("name_unprintable", unprintable)
    if all(category(letter) in ("Cf", "Mn", "Zs") or letter in _BLANKS for letter in name):
        raise RefusedError("name_missing", _("Choose a name for the board."))
    if len(name) > MAX_NAME_LENGTH:
        raise RefusedError("name_long", _("A name has at most {n} characters.", n=MAX_NAME_LENGTH))
    return name

"""What passes between a page and its Python about a match. The page only carries the text."""

from dataclasses import dataclass, field
from typing import TypeAlias

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.codec import Message
from bonkcade.core.online.acts import Deed, Reaction
from bonkcade.core.online.listing import ListedMatch
from bonkcade.core.screen import Button
from bonkcade.core.session import Report
from bonkcade.core.text import Text, _

QUICK_MATCH = _("Quick match")


@dataclass(frozen=True, slots=True)
class CreateMatch(Message):
    """Start a match, and take a seat in it."""

    rules: str
    clock: TimeControl | None = None
    player: int | None = None  # 1 to move second.


@dataclass(frozen=True, slots=True)
class SeekMatch(Message):
    """Wait for a quick match."""

    rules: str
    clock: TimeControl | None


@dataclass(frozen=True, slots=True)
class JoinMatch(Message):
    """Follow an invitation."""

    match: str


@dataclass(frozen=True, slots=True)
class LeaveMatch(Message):
    """Go back to the game on this device. The seat is kept, and any search ends."""


@dataclass(frozen=True, slots=True)
class DoDeed(Message):
    """Resign, offer a draw, and so on."""

    deed: Deed


@dataclass(frozen=True, slots=True)
class SendReaction(Message):
    """One of the presets."""

    reaction: Reaction


@dataclass(frozen=True, slots=True)
class SocketChanged(Report):
    """The socket has opened, or closed. The page opens another by itself."""

    open: bool


@dataclass(frozen=True, slots=True)
class Heard(Report):
    """From the server."""

    text: str


@dataclass(frozen=True, slots=True)
class Pulse(Report):
    """Two seconds of real time have passed, in view or not."""


OnlineCommand: TypeAlias = (
    CreateMatch
    | SeekMatch
    | JoinMatch
    | LeaveMatch
    | DoDeed
    | SendReaction
    | SocketChanged
    | Heard
    | Pulse
)


@dataclass(frozen=True, slots=True)
class Say(Message):
    """For the server."""

    text: str


@dataclass(frozen=True, slots=True)
class Redial(Message):
    """The socket seems dead, so drop it and open another."""


@dataclass(frozen=True, slots=True)
class Bubble(Message):
    """A reaction to show."""

    emoji: str
    text: str


OnlineEvent: TypeAlias = Say | Redial | Bubble


@dataclass(frozen=True, slots=True)
class DeedButton:
    """Something that this player can do now."""

    deed: Deed
    label: str
    urgent: bool  # It answers the status, so it belongs beside it.
    confirm: str | None = None  # What it asks at the first press, if it takes two.


@dataclass(frozen=True, slots=True)
class ReactionButton:
    """A preset."""

    reaction: Reaction
    emoji: str
    label: str


@dataclass(frozen=True, slots=True)
class MatchView:
    """The match that this page is in, or is trying to reach."""

    id: str | None  # None until the server has named it.
    revision: int
    unsent: int  # Commands that the server has yet to answer.
    connected: bool
    player: int | None  # 0 moves first. None for a spectator.
    inviting: bool
    site: str | None
    local_only: bool
    status: str
    troubled: bool
    deeds: tuple[DeedButton, ...]
    rematch: str | None  # What the Rematch buttons say, once either player has asked for one.
    reactions: tuple[ReactionButton, ...]
    terms: str = ""  # The rules and the clock.
    your_turn: bool = False


@dataclass(frozen=True, slots=True)
class SeekOffer:
    """A kind of game that someone is waiting for now."""

    label: str
    seek: SeekMatch


@dataclass(frozen=True, slots=True)
class SeekView:
    """The search for a quick match."""

    terms: str
    status: str
    offers: tuple[SeekOffer, ...]
    connected: bool


@dataclass(frozen=True, slots=True)
class ClockChoice:
    """One of the usual clocks."""

    label: str
    clock: TimeControl | None


@dataclass(frozen=True, slots=True)
class OnlineView:
    """All of online play."""

    rules: dict[str, str] = field(default_factory=dict)  # Each choice, and a line about it.
    last_match: str | None = None
    problem: str | None = None  # Why the server sent this page away.
    match: MatchView | None = None
    seeking: SeekView | None = None
    clocks: tuple[ClockChoice, ...] = ()
    unfinished: tuple[ListedMatch, ...] = ()
    rematch: Button | None = None  # For the result card and the review.
    quick_match: Text = QUICK_MATCH  # On the button that opens the search.
    dials: int = 0  # When it changes, the page opens a fresh socket.

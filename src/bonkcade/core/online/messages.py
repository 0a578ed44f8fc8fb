"""What passes between a page and its Python about a match. The page only carries the text."""

from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.codec import Message
from bonkcade.core.online.acts import MatchAct, Reaction
from bonkcade.core.screen import Button
from bonkcade.core.session import Report
from bonkcade.core.text import Text, _

PLAY_A_FRIEND = _("Play a friend")
QUICK_MATCH = _("Quick match")


@dataclass(frozen=True, slots=True)
class CreateMatch(Message):
    """Start a match, and take a seat in it."""

    rules: str
    clock: TimeControl | None = None
    player: int = 0  # 1 to move second.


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
class SendAct(Message):
    """Resign, offer a draw, and so on."""

    act: MatchAct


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
    """Some real time has passed: 0.6 s in view, and 2 s or much more in a hidden tab."""

    hidden: bool = False


OnlineCommand: TypeAlias = (
    CreateMatch
    | SeekMatch
    | JoinMatch
    | LeaveMatch
    | SendAct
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
class Reconnect(Message):
    """The socket seems dead, so drop it and open another."""


@dataclass(frozen=True, slots=True)
class Bubble(Message):
    """A reaction to show."""

    emoji: str
    text: Text


OnlineEvent: TypeAlias = Say | Reconnect | Bubble


@dataclass(frozen=True, slots=True)
class MatchButton(Button):
    """An act or a reaction."""

    confirm: Text | None = None  # What it asks at the first press, if it takes two.
    emoji: str | None = None  # It shows in place of the label.


@dataclass(frozen=True, slots=True)
class Invitation:
    """The match's link. The page knows its own address."""

    site: str | None  # Where a friend can reach the server, if not there.
    local_only: bool
    use: Text


@dataclass(frozen=True, slots=True)
class MatchView:
    """The match that this page is in, or is trying to reach."""

    id: str | None  # None until the server has named it.
    revision: int
    unsent: int  # Commands that the server has yet to answer.
    connected: bool
    player: int | None  # 0 moves first. None for a spectator.
    inviting: bool
    troubled: bool
    status: Text
    terms: Text
    invitation: Invitation | None
    buttons: tuple[MatchButton, ...]  # Beside the board.
    menu: tuple[MatchButton, ...]


@dataclass(frozen=True, slots=True)
class SeekView:
    """The search for a quick match."""

    terms: Text
    status: Text
    tag: Text  # At the top of the page, whatever is on the board.
    connected: bool
    offers: tuple[Button, ...] = ()  # The kinds of game that others are waiting for.


@dataclass(frozen=True, slots=True)
class MatchLink:
    """One of this device's unfinished matches."""

    opponent: Text
    terms: Text
    join: JoinMatch


@dataclass(frozen=True, slots=True)
class OnlineView:
    """All of online play."""

    match: MatchView | None = None
    seeking: SeekView | None = None
    problem: Text | None = None  # Why the server sent this page away.
    last_match: Button | None = None
    other_matches: tuple[MatchLink, ...] = ()
    rematch: Button | None = None  # For the result card and the review.
    new_opponent: Button | None = None  # Beside it, after a quick match. One of the two is main.
    friend_title: Text = PLAY_A_FRIEND
    quick_match: Text = QUICK_MATCH  # On the button that opens the search.
    tab_title: Text | None = None
    socket_id: int | None = None  # Each match or search has a socket of its own.

"""What a page says on its socket, and how it notices that the socket has died."""

from abc import ABC, abstractmethod

from bonkcade.core.codec import DecodeError, from_text
from bonkcade.core.online import wire
from bonkcade.core.online.messages import Reconnect, Say
from bonkcade.core.online.refusal import ServerRefusal
from bonkcade.core.session import Refusal
from bonkcade.core.text import Text, _, listed

# Pulses are counted, and not timed, so a tab whose timers are held back raises no false alarm.
PULSES_BETWEEN_PINGS = 4  # Since the page last spoke, answered or not, so lag opens no gaps.
PULSES_TO_DOUBT = 8  # Since the server last spoke. The player is told, and the socket is kept.
PULSES_TO_GIVE_UP = 18

NO_ANSWER = _("The server isn't answering. Reconnecting…")

_DISAGREES = _("This page and the server don't agree. Reload to get the newer version.")
OUTDATED = wire.Goodbye(ServerRefusal.of(Refusal("outdated", _DISAGREES)))


class Connection(ABC):
    def __init__(self) -> None:
        self._outbox: list[Say | Reconnect] = []
        self._socket_open = False
        self._steady: bool | None = None  # What the server was last promised on this socket.
        self._since_said = self._since_heard = 0  # In pulses.
        self.trouble: Text | None = None  # Why the last attempt failed.

    def take_outbox(self) -> list[Say | Reconnect]:
        outbox, self._outbox = self._outbox, []
        return outbox

    def say(self, message: wire.ToServer) -> None:
        if self._socket_open:
            self._outbox.append(Say(wire.to_text(message)))
            self._since_said = 0

    def socket_changed(self, is_open: bool) -> None:
        if not (is_open or self._socket_open):
            self.trouble = _("The server can't be reached.")
        self._socket_open, self._steady, self._since_heard = is_open, None, 0

    @property
    def is_in_doubt(self) -> bool:
        """The socket seems open, but nothing comes."""
        return self._since_heard >= PULSES_TO_DOUBT

    @property
    def connecting(self) -> Text:
        """What to say until the server has first answered."""
        return listed((self.trouble, _("Trying again…")), " ") if self.trouble else _("Connecting…")

    def pulse(self, hidden: bool = False) -> None:
        if not self._socket_open:
            return
        self._since_said += 1
        self._since_heard += 1
        if self._since_heard >= PULSES_TO_GIVE_UP:
            self._reconnect()
        elif self._since_said >= PULSES_BETWEEN_PINGS or self._steady != (not hidden):
            self._steady = not hidden
            self._keep_talking(self._steady)

    def _receive(self, text: str) -> wire.ToPage | None:
        """None if the server only asks the page to come back."""
        self._since_heard = 0
        try:
            message: wire.ToPage = from_text(wire.ToPage, text)
        except DecodeError:
            return OUTDATED
        if isinstance(message, wire.Goodbye) and message.refusal.reason in wire.TRY_AGAIN:
            self.trouble = message.refusal.sentence
            return None
        return message

    @abstractmethod
    def _keep_talking(self, steady: bool) -> None:
        """Says something that the server will answer."""

    def _reconnect(self) -> None:
        self.socket_changed(False)
        self._outbox.append(Reconnect())

"""What a page says on its socket, and how it notices that the socket has died."""

from abc import ABC, abstractmethod

from bonkcade.core.codec import DecodeError, from_text
from bonkcade.core.online import wire
from bonkcade.core.online.messages import Reconnect, Say
from bonkcade.core.online.refusal import ServerRefusal
from bonkcade.core.session import Refusal
from bonkcade.core.text import Text, _, listed

PULSES_TO_GIVE_UP = 4  # With no word since something was asked.

_DISAGREES = _("This page and the server don't agree. Reload to get the newer version.")
OUTDATED = wire.Goodbye(ServerRefusal.of(Refusal("outdated", _DISAGREES)))


class Connection(ABC):
    def __init__(self) -> None:
        self._outbox: list[Say | Reconnect] = []
        self._socket_open = self._asked = False
        self._silence = 0  # In pulses.
        self.trouble: Text | None = None  # Why the last attempt failed.

    def take_outbox(self) -> list[Say | Reconnect]:
        outbox, self._outbox = self._outbox, []
        return outbox

    def say(self, message: wire.ToServer) -> None:
        if self._socket_open:
            self._outbox.append(Say(wire.to_text(message)))
            if not self._asked:
                self._silence = 0
            self._asked = True

    def socket_changed(self, is_open: bool) -> None:
        if not (is_open or self._socket_open):
            self.trouble = _("The server can't be reached.")
        self._socket_open, self._asked = is_open, False

    @property
    def connecting(self) -> Text:
        """What to say until the server has first answered."""
        return listed((self.trouble, _("Trying again…")), " ") if self.trouble else _("Connecting…")

    def pulse(self) -> None:
        self._silence += 1
        if self._asked and self._silence >= PULSES_TO_GIVE_UP:
            self._reconnect()
        else:
            self._keep_talking()

    def _receive(self, text: str) -> wire.ToPage | None:
        """None if the server only asks the page to come back."""
        self._asked, self._silence = False, 0
        try:
            message: wire.ToPage = from_text(wire.ToPage, text)
        except DecodeError:
            return OUTDATED
        if isinstance(message, wire.Goodbye) and message.refusal.reason in wire.TRY_AGAIN:
            self.trouble = message.refusal.sentence
            return None
        return message

    @abstractmethod
    def _keep_talking(self) -> None: ...

    def _reconnect(self) -> None:
        self.socket_changed(False)
        self._outbox.append(Reconnect())

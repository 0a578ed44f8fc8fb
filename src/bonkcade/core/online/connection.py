"""What a page says on its socket, and how it notices that the socket has died."""

from abc import ABC, abstractmethod

from bonkcade.core.online import wire
from bonkcade.core.online.messages import Redial, Say

PULSES_TO_GIVE_UP = 4  # With no word since something was asked.

_UNREACHABLE = "The server can't be reached."


class Connection(ABC):
    def __init__(self) -> None:
        self._outbox: list[Say | Redial] = []
        self._socket_open = self._asked = False
        self._silence = 0  # In pulses.
        self.trouble: str | None = None  # Why the last attempt failed.

    def take_outbox(self) -> list[Say | Redial]:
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
            self.trouble = _UNREACHABLE
        self._socket_open, self._asked = is_open, False

    def heard(self) -> None:
        self._asked, self._silence = False, 0

    def pulse(self) -> None:
        self._silence += 1
        if self._asked and self._silence >= PULSES_TO_GIVE_UP:
            self._redial()
        else:
            self._keep_talking()

    @abstractmethod
    def _keep_talking(self) -> None: ...

    def _redial(self) -> None:
        self.socket_changed(False)
        self._outbox.append(Redial())

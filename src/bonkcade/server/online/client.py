"""One connection. It has a queue of its own, so a page that stops reading holds nobody else up."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bonkcade.core.online import wire
from bonkcade.core.session import RefusedError
from bonkcade.core.text import _
from bonkcade.server.online.gate import Asker
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.quotas import Rate

T = TypeVar("T")

SILENT_SECONDS = 4.5  # A page in view speaks every 2.4.


class Client:
    def __init__(self, limits: Limits, asker: Asker, clock: Callable[[], float]) -> None:
        self.asker, self._clock = asker, clock
        self.seat: int | None = None
        self.messages = Rate(limits.messages_a_minute // 6 + 1, 10)
        self.reactions = Rate(limits.reactions_a_minute, 60)
        self.outbox: asyncio.Queue[str] = asyncio.Queue(limits.backlog)
        self.sent_away: RefusedError | None = None
        self.is_silent = False  # It counts as away until it speaks again.
        self._steady = False
        self._listening: asyncio.Timeout | None = None
        self._listening_since = 0.0

    def note_promise(self, message: wire.ToServer) -> None:
        if isinstance(message, wire.Ping) and message.steady is not None:
            self._steady = message.steady

    def is_overdue(self, now: float) -> bool:
        """Time that the server spends on its last message isn't held against it."""
        waiting = self._steady and self._listening is not None
        return waiting and now - self._listening_since >= SILENT_SECONDS

    def tell(self, message: wire.ToPage | str) -> None:
        try:
            self.outbox.put_nowait(message if isinstance(message, str) else wire.to_text(message))
        except asyncio.QueueFull:
            self.send_away(RefusedError("too_fast", _("This connection fell too far behind.")))

    def send_away(self, why: RefusedError) -> None:
        if self._listening and not self.sent_away:
            self._listening.reschedule(0)
        self.sent_away = self.sent_away or why

    async def listen(self, receive: Callable[[], Awaitable[T]]) -> T:
        """Only this is ever cut short. A command that was could be stored and not announced."""
        try:
            if not self.sent_away:
                self._listening_since = self._clock()
                async with asyncio.timeout(None) as self._listening:
                    return await receive()
        except TimeoutError:
            pass
        finally:
            self._listening = None
        raise self.sent_away or TimeoutError

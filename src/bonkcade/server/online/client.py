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


class Client:
    def __init__(self, limits: Limits, asker: Asker) -> None:
        self.asker = asker
        self.seat: int | None = None
        self.messages = Rate(limits.messages_a_minute // 6 + 1, 10)
        self.reactions = Rate(limits.reactions_a_minute, 60)
        self.outbox: asyncio.Queue[str] = asyncio.Queue(limits.backlog)
        self.sent_away: RefusedError | None = None
        self._listening: asyncio.Timeout | None = None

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
                async with asyncio.timeout(None) as self._listening:
                    return await receive()
        except TimeoutError:
            pass
        finally:
            self._listening = None
        raise self.sent_away or TimeoutError

"""One connection. It has a queue of its own, so a page that stops reading holds nobody else up."""

import asyncio

from bonkcade.core.online import wire
from bonkcade.server.online.limits import Limits, Rate


class Client:
    def __init__(self, limits: Limits) -> None:
        self.seat: int | None = None
        self.messages = Rate(limits.messages_a_minute // 6 + 1, 10)
        self.reactions = Rate(limits.reactions_a_minute, 60)
        self.outbox: asyncio.Queue[str] = asyncio.Queue(limits.backlog)
        self.left_behind = asyncio.Event()

    def tell(self, message: wire.ToPage | str) -> None:
        try:
            self.outbox.put_nowait(message if isinstance(message, str) else wire.to_text(message))
        except asyncio.QueueFull:
            self.left_behind.set()

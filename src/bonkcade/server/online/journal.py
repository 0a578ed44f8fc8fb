"""Stores every match's new entries in groups, so that many moves share one commit."""

import asyncio

from bonkcade.server.online import match_store
from bonkcade.server.online.database import Database
from bonkcade.server.online.match_store import Addition

_GATHER_SECONDS = 0.02  # After a commit that others were waiting behind.
_MOST_AT_ONCE = 400  # Their ids have to fit in one NOTIFY on PostgreSQL.


class Journal:
    def __init__(self, database: Database, process: str) -> None:
        self._run, self._process = database.run, process
        self._waiting: list[tuple[Addition, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, addition: Addition) -> bool:
        """False if that revision has been stored already. Raises `RefusedError`."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((addition, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return await stored

    async def _write(self) -> None:
        while group := self._waiting[:_MOST_AT_ONCE]:
            del self._waiting[:_MOST_AT_ONCE]
            try:
                taken = await self._run(
                    match_store.append_all, [each for each, _ in group], self._process
                )
            except Exception as error:  # Whatever it is, those who are waiting have to hear.
                for _, stored in group:
                    if not stored.cancelled():
                        stored.set_exception(error)
            else:
                for addition, stored in group:
                    if not stored.cancelled():
                        stored.set_result(addition.match in taken)
            if self._waiting:
                await asyncio.sleep(_GATHER_SECONDS)

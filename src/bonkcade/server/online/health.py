"""Finds out whether the database can store, by storing something."""

import asyncio
import os
import time

from sqlalchemy import Connection

from bonkcade.core.session import RefusedError
from bonkcade.server.online.database import Database, insert, log
from bonkcade.server.online.schema import probe

TRUSTED_SECONDS = 1  # A write that succeeded answers for this long, unless another one fails.
PATIENCE_SECONDS = 5

_MATCH_BYTES = 32_000  # About what a new match writes.
_RUN_BYTES = 256_000  # More than the largest run.


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._stored_at = float("-inf")
        self._trial: asyncio.Task[bool] | None = None

    async def can_store(self) -> bool:
        """Everyone who asks while a trial is under way shares it."""
        if not self._database.failing and time.monotonic() - self._stored_at < TRUSTED_SECONDS:
            return True
        if self._trial is None or self._trial.done():
            self._trial = asyncio.create_task(self._try_storing())
        finished, _ = await asyncio.wait([self._trial], timeout=PATIENCE_SECONDS)
        return any(trial.result() for trial in finished)

    async def keep_checking(self) -> None:
        """So that the log tells of a recovery, and of the next failure, when nobody asks."""
        while True:
            await asyncio.sleep(PATIENCE_SECONDS)
            if self._database.failing:
                await self.can_store()

    async def _try_storing(self) -> bool:
        try:
            # A nearly full disk takes a small write, so after a failure only a large one is proof.
            if recovering := self._database.failing:
                await self._database.run(_write_probe, _RUN_BYTES)
            await self._database.run(_write_probe, _MATCH_BYTES)
        except RefusedError:
            return False
        if recovering:
            self._database.failing = False
            log.info("The database is back")
        self._stored_at = time.monotonic()
        return not self._database.failing


def _write_probe(db: Connection, size: int) -> None:
    """Random bytes, which a database can neither compress nor skip as unchanged."""
    row = {"filler": os.urandom(size)}
    adding = insert(db, probe).values(id=1, **row)
    db.execute(adding.on_conflict_do_update(index_elements=["id"], set_=row))

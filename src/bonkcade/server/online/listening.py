"""Hears what other processes store, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio

import psycopg

from bonkcade.server.online.database import log
from bonkcade.server.online.hub import Hub
from bonkcade.server.online.match_store import CHANNEL

_RETRY_SECONDS = 0.5
_QUIET_SECONDS = 10  # After this, it checks that the connection is alive.


async def keep_listening(hub: Hub) -> None:
    """Notices that are sent while it is away are lost, so it catches up each time it is back."""
    address = hub.venue.database.url.render_as_string(hide_password=False)
    async with asyncio.TaskGroup() as hearing:
        while True:
            listening = False
            try:
                async with await psycopg.AsyncConnection.connect(
                    address, autocommit=True, connect_timeout=3, tcp_user_timeout=10_000
                ) as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    listening = True
                    hearing.create_task(hub.catch_up())
                    while True:
                        async for notice in connection.notifies(timeout=_QUIET_SECONDS):
                            hearing.create_task(hub.hear(notice.payload))
                        await connection.execute("SELECT 1")
            except psycopg.Error:
                if listening:
                    log.warning("Lost the database's notifications, and will reconnect")
                hub.venue.steady_since = hub.venue.clock()
            await asyncio.sleep(_RETRY_SECONDS)

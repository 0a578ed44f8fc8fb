"""Passes the other processes' broadcasts to the hub, and reconnects when they stop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bonkcade.server.online import broadcasts
from bonkcade.server.online.database import cause_of, log
from bonkcade.server.online.hub import Hub

RETRY_SECONDS = 0.5


async def keep_listening(hub: Hub) -> None:
    """Broadcasts that are sent while it is away are lost, so it catches up each time it is back."""
    in_thread, failing = asyncio.get_running_loop().run_in_executor, False
    with ThreadPoolExecutor(1, "listener") as thread:
        while True:
            batches = broadcasts.receive(hub.services.database)
            try:
                await in_thread(thread, next, batches)
                if failing:
                    log.info("Hearing other processes' moves again")
                failing = False
                async with asyncio.TaskGroup() as hearing:
                    hearing.create_task(hub.catch_up())
                    while True:
                        for broadcast in await in_thread(thread, next, batches):
                            if not broadcast.startswith(hub.services.process):
                                hearing.create_task(hub.hear(broadcast))
            except* Exception as errors:  # Whatever it was, matches would stall if this ended.
                if not failing:
                    cause = cause_of(errors.exceptions[0])
                    log.error("Can't hear other processes' moves, and will keep trying: %s", cause)
                failing = True
                hub.services.steady_since = hub.services.clock()
            finally:
                await in_thread(thread, batches.close)
            await asyncio.sleep(RETRY_SECONDS)

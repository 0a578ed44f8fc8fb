"""How the server runs."""

import gc
import logging
import sys
import threading
import time

import uvicorn
from starlette.types import ASGIApp

if sys.platform != "win32":
    import resource

_LARGEST_FRAME = 65_536  # Bytes. A larger one closes its socket unread.
_PING_SECONDS = 20
_COLLECT_SECONDS = 0.05
_COLLECTIONS_A_WEIGHING = 200


def server_for(app: ASGIApp, log_level: str = "warning") -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level=log_level,
        timeout_graceful_shutdown=2,
        ws="websockets-sansio",
        ws_max_size=_LARGEST_FRAME,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS / 2,
        ws_per_message_deflate=False,  # Messages are tiny, and it would cost each socket 300 KB.
    )
    return uvicorn.Server(config)


def prepare_process() -> None:
    """For a process that does nothing but serve."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log = logging.getLogger("bonkcade")
    log.handlers, log.level, log.propagate = [handler], logging.INFO, False
    gc.freeze()  # Every collection pauses every match, and needn't look at what was imported.
    gc.disable()
    threading.Thread(target=_collect_garbage, name="collector", daemon=True).start()
    sys.setswitchinterval(0.001)  # How long the database's thread can wait for its turn.
    allow_many_files()


def allow_many_files() -> None:
    if sys.platform == "win32":  # It has no such limit.
        return
    # Each player holds a file open, and the usual allowance is 256 or 1,024.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
    if 0 < soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _collect_garbage() -> None:
    """Python's own schedule lets young objects pile up, and then stops every match for 100 ms.

    A full collection takes about a second on a full server, so it waits until memory has doubled.
    """
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(_COLLECTIONS_A_WEIGHING):
            time.sleep(_COLLECT_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > 2 * blocks:
            gc.collect()
            blocks = sys.getallocatedblocks()

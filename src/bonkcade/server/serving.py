"""How the server runs."""

import gc
import logging

import uvicorn
from starlette.types import ASGIApp

_LARGEST_FRAME = 65_536  # Bytes. A larger one closes its socket unread.
_PING_SECONDS = 10


def server_for(app: ASGIApp, log_level: str = "warning") -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level=log_level,
        timeout_graceful_shutdown=2,
        ws="websockets-sansio",
        ws_max_size=_LARGEST_FRAME,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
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
    gc.set_threshold(1000, 10, 100)  # The full ones, which are long, come a tenth as often.
    try:
        import resource
    except ImportError:  # Windows has no such limit.
        return
    # Each player holds a file open, and the usual allowance is 256 or 1,024.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
    if 0 < soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

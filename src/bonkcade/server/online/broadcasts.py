"""How processes that share a database tell each other that a match has changed.

PostgreSQL has LISTEN and NOTIFY. On SQLite, a broadcast is a row of `notices`, which the others
look for.
"""

import time
from collections.abc import Generator
from typing import TypeAlias

from sqlalchemy import Connection, delete, func, select, text

from bonkcade.server.online.database import POSTGRES_OPTIONS, Database
from bonkcade.server.online.schema import notices

CHANNEL = "bonkcade"
BAN = "ban"  # In a broadcast, in place of a match.
KEPT = 10_000  # Rows on SQLite: minutes of a full server's groups of moves.

_POLL_SECONDS = 0.05
_WAIT_SECONDS = 0.25
_WAITS_BETWEEN_PINGS = 40
# These run for every move and every poll, and plain SQL costs less.
_ADD = text("INSERT INTO notices (notice) VALUES (:broadcast)")
_LATER = text("SELECT id, notice FROM notices WHERE id > :last ORDER BY id")

Batches: TypeAlias = Generator[list[str], None, None]


class BroadcastsMissedError(Exception):
    """Some were deleted before this process had read them."""


def send(db: Connection, broadcast: str) -> None:
    """The other processes hear it when the transaction commits."""
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_notify(CHANNEL, broadcast)))
    else:
        db.execute(_ADD, {"broadcast": broadcast})


def forget_old(db: Connection) -> None:
    """The newest always stay, so no id is used twice."""
    newest = select(func.max(notices.c.id)).scalar_subquery()
    db.execute(delete(notices).where(notices.c.id <= newest - KEPT))


def receive(database: Database) -> Batches:
    """The first batch is empty, and means that it is listening. Each later one blocks briefly."""
    return _listen(database) if database.is_shared else _poll(database)


def _listen(database: Database) -> Batches:
    """psycopg's asynchronous connection would refuse the event loop that Windows has."""
    import psycopg  # It comes with the `postgres` extra.

    address = database.url.render_as_string(hide_password=False)
    with psycopg.connect(address, autocommit=True, **POSTGRES_OPTIONS) as connection:
        connection.execute(f"LISTEN {CHANNEL}")
        yield []
        while True:
            for _ in range(_WAITS_BETWEEN_PINGS):
                heard = connection.notifies(timeout=_WAIT_SECONDS, stop_after=1)
                yield [broadcast.payload for broadcast in heard]
            connection.execute("SELECT 1")  # A dead connection is as silent as an idle one.


def _poll(database: Database) -> Batches:
    with database.read_engine.connect() as db:
        with db.begin():
            last = db.execute(select(func.max(notices.c.id))).scalar() or 0
        yield []
        while True:
            time.sleep(_POLL_SECONDS)
            with db.begin():
                rows = db.execute(_LATER, {"last": last}).all()
            if rows and rows[0].id != last + 1:
                raise BroadcastsMissedError("this process fell behind")
            last = rows[-1].id if rows else last
            yield [row.notice for row in rows]

"""Opens and migrates SQLite or PostgreSQL, and runs transactions off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from bonkcade.core.session import RefusedError

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("bonkcade")

_POSTGRES_THREADS = 4
_MIGRATION_LOCK = 0xB0CADE
_NO_DRIVER = "PostgreSQL needs the `postgres` extra. In the checkout: pip install '.[postgres]'"


class DatabaseError(Exception):
    """The database can't be opened. The message names the cause, and never a password."""


class Database:
    def __init__(self, address: str) -> None:
        """`address` is a SQLite file's path, `sqlite:///…` or `postgresql://…`."""
        self.url = _parse(address)
        self.is_shared = self.url.get_backend_name() == "postgresql"
        self.name = (
            self.url.render_as_string().split("?")[0] if self.is_shared else self.url.database
        )
        try:
            self._engine = _postgres(self.url) if self.is_shared else _sqlite(self.url)
            self._migrate()
        except ImportError as error:
            raise DatabaseError(_NO_DRIVER) from error
        except CommandError as error:
            raise DatabaseError(f"{self.name} comes from a newer version of Bonkcade.") from error
        except (SQLAlchemyError, OSError) as error:
            raise DatabaseError(f"Can't open {self.name}: {_cause(error)}") from error
        self._threads = ThreadPoolExecutor(_POSTGRES_THREADS if self.is_shared else 1, "database")
        self._failing = False

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction. After the refusal `unavailable`, it may or may not have been stored."""

        def transact() -> T:
            with self._engine.begin() as connection:
                return work(connection, *args, **kwargs)

        try:
            result = await asyncio.get_running_loop().run_in_executor(self._threads, transact)
        except DBAPIError as error:
            if not self._failing:
                log.error("The database failed: %s", _cause(error))
            self._failing = True
            raise RefusedError("unavailable", "The server can't save just now.") from error
        if self._failing:
            log.info("The database is back")
        self._failing = False
        return result

    def close(self) -> None:
        self._threads.shutdown()
        self._engine.dispose()

    def _migrate(self) -> None:
        with self._engine.begin() as connection:
            if self.is_shared:  # Several processes may be starting at once.
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config = Config(attributes={"connection": connection})
            folder = str(Path(__file__).parent / "migrations")
            config.set_main_option("script_location", folder.replace("%", "%%"))
            command.upgrade(config, "head")


def insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can say what to do on a conflict."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


def _parse(address: str) -> URL:
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError) as error:
        raise DatabaseError("That database address can't be read.") from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseError("A database is a file's path, sqlite:///PATH or postgresql://….")
    return url


def _sqlite(url: URL) -> Engine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, connect_args={"isolation_level": None})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {setting}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        """Python's own BEGIN would leave a migration's tables outside the transaction."""
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _postgres(url: URL) -> Engine:
    options = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
    driven = url.set(drivername="postgresql+psycopg")
    return create_engine(driven, pool_size=_POSTGRES_THREADS, connect_args=options)


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", None) or error).strip().splitlines()[0]

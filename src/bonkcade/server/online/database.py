"""Opens and migrates SQLite or PostgreSQL, and runs transactions off the event loop."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from bonkcade.core.session import RefusedError
from bonkcade.core.text import _

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("bonkcade")

POSTGRES_OPTIONS: dict[str, Any] = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
CANT_SAVE = _("The server can't save just now.")

_POSTGRES_THREADS = 4
_MIGRATION_LOCK = 0xB0CADE
_TURN_SECONDS = 30
_NO_DRIVER = 'PostgreSQL needs the `postgres` extra. In the checkout: pip install ".[postgres]"'
# A traceback would print a statement's values, such as a match's id.
_engine_for = partial(create_engine, hide_parameters=True)


class DatabaseError(Exception):
    """The database can't be opened or copied. The message names the cause, and never a password."""


class Database:
    def __init__(self, address: str) -> None:
        """`address` is a SQLite file's path, `sqlite:///…` or `postgresql://…`."""
        self.url = parse_address(address)
        self.is_shared = self.url.get_backend_name() == "postgresql"  # Between machines.
        self.name = (
            self.url.render_as_string().split("?")[0] if self.is_shared else self.url.database
        )
        if self.is_shared and not find_spec("psycopg"):
            raise DatabaseError(_NO_DRIVER)
        try:
            self._engine, self.read_engine = (_postgres if self.is_shared else _sqlite)(self.url)
            self._migrate_in_turn()
        except CommandError as error:
            raise DatabaseError(f"{self.name} comes from a newer version of Bonkcade.") from error
        except (SQLAlchemyError, OSError) as error:
            raise DatabaseError(f"Can't open {self.name}: {cause_of(error)}") from error
        self._threads = ThreadPoolExecutor(_POSTGRES_THREADS if self.is_shared else 1, "database")
        self._read_thread = ThreadPoolExecutor(1, "database-reads")
        # Only `Health` clears this, as reads and small writes can still succeed on a full disk.
        self.failing = False
        self.on_error: Callable[[], object] = lambda: None

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction. After the refusal `unavailable`, it may or may not have been stored."""
        return await self._transact(
            self._engine, self._threads, lambda db: work(db, *args, **kwargs)
        )

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Reads one snapshot. It shares no thread or lock with `run`, so no move waits for it."""
        return await self._transact(
            self.read_engine, self._read_thread, lambda db: work(db, *args, **kwargs)
        )

    def close(self) -> None:
        self._read_thread.shutdown()
        self._threads.shutdown()
        self.read_engine.dispose()
        self._engine.dispose()

    async def _transact(
        self, engine: Engine, threads: Executor, work: Callable[[Connection], T]
    ) -> T:
        def transact() -> T:
            with engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, transact)
        except DBAPIError as error:
            if not self.failing:
                log.error("The database failed: %s", cause_of(error))
            self.failing = True
            self.on_error()
            raise RefusedError("unavailable", CANT_SAVE) from error

    def _migrate_in_turn(self) -> None:
        """SQLite doesn't wait for a process that is creating the file, nor long for a migration."""
        deadline = time.monotonic() + _TURN_SECONDS
        while True:
            try:
                return self._migrate()
            except DBAPIError as error:
                busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not busy or time.monotonic() > deadline:
                    raise
            time.sleep(0.1)

    def _migrate(self) -> None:
        with self._engine.begin() as connection:
            if self.is_shared:  # Several processes may be starting at once.
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            migrate(connection)


def migrate(connection: Connection, version: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, version)


def insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can say what to do on a conflict."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


def parse_address(address: str) -> URL:
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError) as error:
        raise DatabaseError("That database address can't be read.") from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseError("A database is a file's path, sqlite:///PATH or postgresql://….")
    return url


def cause_of(error: BaseException) -> str:
    """One line in the driver's own words, without the statement or its values."""
    lines = str(getattr(error, "orig", None) or error).strip().splitlines()
    if lines:
        return lines[0]
    return "it took too long to answer" if isinstance(error, TimeoutError) else "it gave no reason"


def _sqlite(url: URL) -> tuple[Engine, Engine]:
    """One engine that writes, and one that only reads."""
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    writing = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON")
    return (
        _sqlite_engine(url, "BEGIN IMMEDIATE", *writing),
        _sqlite_engine(url, "BEGIN", "query_only = ON"),
    )


def _sqlite_engine(url: URL, opening: str, *settings: str) -> Engine:
    engine = _engine_for(url, connect_args={"isolation_level": None})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for setting in settings:
            connection.execute(f"PRAGMA {setting}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        """Python's own BEGIN would leave reads and a migration's tables outside the transaction."""
        connection.exec_driver_sql(opening)

    return engine


def _postgres(url: URL) -> tuple[Engine, Engine]:
    """One engine that writes, and one that only reads."""
    driven = url.set(drivername="postgresql+psycopg")
    return (
        _engine_for(driven, pool_size=_POSTGRES_THREADS, connect_args=POSTGRES_OPTIONS),
        _engine_for(
            driven,
            isolation_level="REPEATABLE READ",
            pool_pre_ping=True,  # It may have been idle since before the database restarted.
            connect_args=POSTGRES_OPTIONS,
        ),
    )

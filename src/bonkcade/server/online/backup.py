"""Copies a SQLite database while servers write to it. The copy is whole, or it isn't there."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bonkcade.server.online.database import DatabaseError, cause_of, parse_address

_COMPANIONS = ("-wal", "-shm", "-journal")  # SQLite's own files, named after a database.
_TABLES = {"alembic_version", "matches", "runs"}  # Every version has these.
_POSTGRES_ADVICE = """\
This command copies SQLite only. PostgreSQL has its own tools, which take the same URL as --db.
To back up:  pg_dump --format custom --file copy.dump URL
To restore:  pg_restore --clean --dbname URL copy.dump"""


def back_up(address: str, target: Path, replace: bool = False) -> Path:
    """Gives the file that was copied, which is never created or migrated.

    Raises `DatabaseError`.
    """
    url = parse_address(address)
    if url.get_backend_name() != "sqlite":
        raise DatabaseError(_POSTGRES_ADVICE)
    source = Path(url.database or "")
    try:
        if not source.is_file():
            raise DatabaseError(f"There is no database at {source}. Name the server's with --db.")
        _copy(_real(source), _real(target), replace)
    except (sqlite3.Error, OSError) as error:
        raise DatabaseError(f"Can't back up {source} to {target}: {cause_of(error)}.") from error
    return source


def _copy(source: Path, target: Path, replace: bool) -> None:
    _check_target(source, target, replace)
    with closing(_open(source)) as db:
        if not {name for (name,) in db.execute("SELECT name FROM sqlite_master")} >= _TABLES:
            raise DatabaseError(f"{source} isn't a Bonkcade database.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".bonkcade-draft-", dir=target.parent) as folder:
            draft = Path(folder) / "unfinished"
            # This reads one snapshot. SQLite's backup API can start again at every write.
            db.execute("VACUUM INTO ?", [str(draft)])
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            shutil.copymode(source, draft)
            _check_target(source, target, replace)  # Something may have appeared meanwhile.
            draft.replace(target)


def _open(source: Path) -> sqlite3.Connection:
    """Neither mode creates a database, and each is used where it leaves the files as they were.

    A writer would fold an existing log into the file as it closed. A reader would make a missing
    log, and be unable to delete it.
    """
    mode = "ro" if Path(f"{source}-wal").exists() else "rw"
    return sqlite3.connect(f"{source.as_uri()}?mode={mode}", uri=True, isolation_level=None)


def _check_target(source: Path, target: Path, replace: bool) -> None:
    if target in _companions(source) or (target.exists() and target.samefile(source)):
        raise DatabaseError(f"{target} belongs to the database itself. Pick another name.")
    if target.exists() and not target.is_file():
        raise DatabaseError(f"{target} isn't a file. Name one, such as copy.db.")
    # SQLite would apply another database's log to the copy, and ruin it.
    if beside := [file for file in _companions(target) if file.exists()]:
        raise DatabaseError(f"{beside[0]} exists, so {target} may be in use. Pick another name.")
    if target.exists() and not replace:
        raise DatabaseError(f"{target} already exists. Pick another name, or add --force.")


def _companions(database: Path) -> list[Path]:
    return [Path(f"{database}{ending}") for ending in _COMPANIONS]


def _real(path: Path) -> Path:
    """`Path.resolve` raises no `OSError` for a loop of links, but a `RuntimeError`."""
    return Path(os.path.realpath(path))

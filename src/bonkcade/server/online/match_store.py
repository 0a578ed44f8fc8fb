"""Matches in the database. Each function is one transaction."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, select, text, update

from bonkcade.core.online.wire import Entry
from bonkcade.core.session import RefusedError
from bonkcade.server.online import notices
from bonkcade.server.online.database import insert
from bonkcade.server.online.schema import entries, matches, seats

CHANNEL = notices.CHANNEL

_OPEN_SECONDS = 3600
# It runs for every move, and plain SQL costs less. Both databases read it alike.
_APPEND = text(
    'INSERT INTO entries ("match", revision, id, seat, act) '
    "VALUES (:match, :revision, :id, :seat, :act) ON CONFLICT DO NOTHING"
)


@dataclass(frozen=True, slots=True)
class Header:
    id: str
    game: str
    rules: str
    seed: int


@dataclass(frozen=True, slots=True)
class Sitter:
    holder: str
    here: bool
    seen: float


def create(db: Connection, header: Header, holder: str, now: float, most_open: int) -> None:
    recent = select(func.count(seats.c.match.distinct())).where(seats.c.seen > now - _OPEN_SECONDS)
    if db.execute(recent).scalar_one() >= most_open:
        raise RefusedError("server_full", "This server has all the matches that it can hold.")
    row = {"id": header.id, "game": header.game, "rules": header.rules, "seed": header.seed}
    db.execute(insert(db, matches).on_conflict_do_nothing(), row)
    sit(db, header.id, 0, holder, now)


def read_header(db: Connection, match: str) -> Header | None:
    row = db.execute(select(matches).where(matches.c.id == match)).first()
    return Header(*row) if row else None


def read_since(db: Connection, match: str, revision: int) -> tuple[list[Entry], list[Sitter]]:
    later = select(entries.c.id, entries.c.seat, entries.c.act).order_by(entries.c.revision)
    rows = db.execute(later.where(entries.c.match == match, entries.c.revision > revision)).all()
    return [Entry(*row) for row in rows], read_sitters(db, [match]).get(match, [])


def read_sitters(db: Connection, ids: Collection[str]) -> dict[str, list[Sitter]]:
    found: dict[str, list[Sitter]] = {}
    for row in db.execute(select(seats).where(seats.c.match.in_(ids)).order_by(seats.c.seat)):
        found.setdefault(row.match, []).append(Sitter(row.holder, row.here, row.seen))
    return found


def sit(db: Connection, match: str, seat: int, holder: str, now: float) -> None:
    """Whoever is first keeps the seat."""
    row = {"match": match, "seat": seat, "holder": holder, "here": True, "seen": now}
    db.execute(insert(db, seats).on_conflict_do_nothing(), row)


def append(db: Connection, match: str, revision: int, entry: Entry, notice: str) -> bool:
    """False if that revision has been stored already."""
    row = {
        "match": match,
        "revision": revision,
        "id": entry.id,
        "seat": entry.seat,
        "act": entry.act,
    }
    stored = db.execute(_APPEND, row).rowcount == 1
    notify(db, notice)
    return stored


def mark(
    db: Connection, held: Collection[tuple[str, int]], here: bool, now: float, notice: str = ""
) -> None:
    """`held` is of matches and seats."""
    wanted = (seats.c.match == bindparam("m"), seats.c.seat == bindparam("s"))
    rows = [{"m": match, "s": seat} for match, seat in sorted(held)]
    if rows:
        db.execute(update(seats).where(*wanted).values(here=here, seen=now), rows)
    notify(db, notice)


def notify(db: Connection, notice: str) -> None:
    if notice:
        notices.send(db, notice)


def expire(db: Connection, before: float) -> int:
    stale = select(seats.c.match).group_by(seats.c.match).having(func.max(seats.c.seen) < before)
    return db.execute(delete(matches).where(matches.c.id.in_(stale))).rowcount

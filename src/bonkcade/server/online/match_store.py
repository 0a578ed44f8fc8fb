"""Matches in the database. Each function is one transaction."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, bindparam, delete, func, select, text, update

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.online.wire import Entry, from_text, to_text
from bonkcade.core.session import RefusedError
from bonkcade.server.online import notices
from bonkcade.server.online.database import insert
from bonkcade.server.online.players import check_not_banned
from bonkcade.server.online.schema import entries, matches, seats

CHANNEL = notices.CHANNEL
OVER = -1  # As a match's turn.

_OPEN_SECONDS = 3600
# It runs for every move, and plain SQL costs less. Both databases read it alike.
_NOTE_STANDING = text("UPDATE matches SET turn = :turn, deadline = :deadline WHERE id = :match")


@dataclass(frozen=True, slots=True)
class Header:
    id: str
    game: str
    rules: str
    seed: int
    clock: TimeControl | None = None


@dataclass(frozen=True, slots=True)
class Sitter:
    holder: str
    here: bool
    seen: float
    player: str | None = None  # None in a seat that an earlier version gave.
    protocol: int | None = None


@dataclass(frozen=True, slots=True)
class Addition:
    """An entry, and how it leaves its match."""

    match: str
    revision: int
    entry: Entry
    turn: int  # A seat, or `OVER`.
    deadline: int | None
    notice: str


def create(db: Connection, header: Header, sitters: dict[int, Sitter], most_open: int) -> None:
    """One that exists already is left as it is."""
    if read_header(db, header.id):
        return
    for sitter in sitters.values():
        check_not_banned(db, sitter.player or "")
    lately = seats.c.seen > max(sitter.seen for sitter in sitters.values()) - _OPEN_SECONDS
    if db.scalars(select(func.count(seats.c.match.distinct())).where(lately)).one() >= most_open:
        raise RefusedError("server_full", "This server has all the matches that it can hold.")
    row = {"id": header.id, "game": header.game, "rules": header.rules, "seed": header.seed}
    clock = header.clock and to_text(header.clock)
    db.execute(insert(db, matches).on_conflict_do_nothing(), row | {"clock": clock, "turn": 0})
    for seat, sitter in sitters.items():
        _sit(db, header.id, seat, sitter)


def read_header(db: Connection, match: str) -> Header | None:
    if not (row := db.execute(select(matches).where(matches.c.id == match)).first()):
        return None
    return Header(
        row.id, row.game, row.rules, row.seed, row.clock and from_text(TimeControl, row.clock)
    )


def read_since(db: Connection, match: str, revision: int) -> tuple[list[Entry], dict[int, Sitter]]:
    later = select(*entries.c["id", "seat", "act", "at", "lag"]).order_by(entries.c.revision)
    rows = db.execute(later.where(entries.c.match == match, entries.c.revision > revision)).all()
    return [Entry(*row) for row in rows], read_sitters(db, [match]).get(match, {})


def read_sitters(db: Connection, ids: Collection[str]) -> dict[str, dict[int, Sitter]]:
    found: dict[str, dict[int, Sitter]] = {}
    facts = seats.c["match", "seat", "holder", "here", "seen", "player", "protocol"]
    for match, seat, *sitter in db.execute(select(*facts).where(seats.c.match.in_(ids))):
        found.setdefault(match, {})[seat] = Sitter(*sitter)
    return found


def read_turns(db: Connection, ids: Collection[str]) -> dict[str, tuple[int | None, int]]:
    """Each match's turn, which is None if an earlier version last played in it, and seats taken."""
    counted = select(matches.c.id, matches.c.turn, func.count()).join(seats).group_by(matches.c.id)
    return {row[0]: (row[1], row[2]) for row in db.execute(counted.where(matches.c.id.in_(ids)))}


def arrive(db: Connection, match: str, arriving: Sitter, notice: str) -> int | None:
    """Gives their own seat, or else a free one, or else None."""
    check_not_banned(db, arriving.player or "")
    sitters = read_sitters(db, [match]).get(match, {})
    if len(sitters) == 1 and _seat_of(arriving, sitters) is None:
        _sit(db, match, 1 - next(iter(sitters)), arriving)
        sitters = read_sitters(db, [match]).get(match, {})
    if (seat := _seat_of(arriving, sitters)) is not None:
        db.execute(
            update(seats).where(seats.c.match == match, seats.c.seat == seat), asdict(arriving)
        )
        notify(db, notice)
    return seat


def append_all(db: Connection, additions: Sequence[Addition]) -> set[str]:
    """Gives the matches that took theirs. The others have that revision already, or are gone."""
    known = set(
        db.scalars(select(matches.c.id).where(matches.c.id.in_([a.match for a in additions])))
    )
    # In one order, so that two processes can't deadlock.
    additions = sorted((each for each in additions if each.match in known), key=lambda a: a.match)
    rows = [
        {
            "match": a.match,
            "revision": a.revision,
            "id": e.id,
            "seat": e.seat,
            "act": e.act,
            "at": e.at,
            "lag": e.lag,
        }
        for a, e in ((each, each.entry) for each in additions)
    ]
    adding = insert(db, entries).on_conflict_do_nothing().returning(entries.c.match)
    stored = set(db.scalars(adding, rows)) if rows else set()
    if taken := [each for each in additions if each.match in stored]:
        standings = [{"match": a.match, "turn": a.turn, "deadline": a.deadline} for a in taken]
        db.execute(_NOTE_STANDING, standings)
        notices.send(db, *(each.notice for each in taken))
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


def _sit(db: Connection, match: str, seat: int, sitter: Sitter) -> None:
    """Whoever is first keeps the seat."""
    db.execute(
        insert(db, seats).on_conflict_do_nothing(), {"match": match, "seat": seat} | asdict(sitter)
    )


def _seat_of(arriving: Sitter, sitters: dict[int, Sitter]) -> int | None:
    """A quick match's seats are kept for players who have yet to arrive."""
    own = (
        s
        for s, at in sitters.items()
        if arriving.holder == at.holder or arriving.player == at.player
    )
    return next(own, None)

"""The leaderboard in the database. Each function is one transaction."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Table, delete, func, select, true, tuple_, update

from bonkcade.core.session import RefusedError
from bonkcade.core.text import _
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.scores import Standing, Standings
from bonkcade.server.online.database import insert
from bonkcade.server.online.players import check_not_banned
from bonkcade.server.online.run_check import Checked
from bonkcade.server.online.schema import bests, fingerprints, runs, sanctions, tallies, weekly_runs

TOP = 50
_PRUNED_AT_ONCE = 500
TABLES = {RunMode.ENDLESS: runs, RunMode.GAUNTLET: weekly_runs}


def post(db: Connection, players: Sequence[str], name: str, run: Checked, now: float) -> None:
    """Only a better score replaces the player's run of that date. The name always does.

    `players` are all one person, here and below.
    """
    check_not_banned(db, players)
    imposed = select(func.min(sanctions.c.name)).where(sanctions.c.player.in_(players))
    name, player = db.scalar(imposed) or name, _poster(db, players, run)
    if run.fingerprint and _first_to_post(db, run.fingerprint, player) not in players:
        raise RefusedError("copied_run", _("Someone else has already posted that very run."))
    table, best = TABLES[run.mode], {"score": run.score, "posted": now, "recording": run.recording}
    adding = insert(db, table).values(day=run.day, player=player, name=name, **best)
    keys, better = ["day", "player"], table.c.score < run.score
    db.execute(adding.on_conflict_do_update(index_elements=keys, set_=best, where=better))
    rename(db, players, name)


def rename(db: Connection, players: Sequence[str], name: str) -> None:
    for table in TABLES.values():
        others = table.c.player.in_(players), table.c.name != name
        db.execute(update(table).where(*others).values(name=name))


def forget(db: Connection, players: Sequence[str]) -> int:
    """Deletes all of a player's scores, and gives their number."""
    deletions = (delete(table).where(table.c.player.in_(players)) for table in TABLES.values())
    return sum(db.execute(each).rowcount for each in deletions)


def prune(db: Connection, before: float) -> int:
    """Empties some recordings from before then. The all-time board's top keeps its own."""
    top = select(bests.c.id).order_by(bests.c.score.desc(), bests.c.posted, bests.c.id).limit(TOP)
    pruned = 0
    for table, spared in ((runs, runs.c.id.not_in(top)), (weekly_runs, true())):
        old = select(table.c.id).where(table.c.posted < before, table.c.recording != "", spared)
        some = table.c.id.in_(old.limit(_PRUNED_AT_ONCE))
        pruned += db.execute(update(table).where(some).values(recording="")).rowcount
    return pruned


def standings(
    db: Connection, day: str | None, players: Sequence[str], mode: RunMode = RunMode.ENDLESS
) -> Standings:
    """Of two equal scores, the earlier stands higher. With no `day`, it is the all-time board."""
    table = TABLES[mode]
    board, on_board = _board(table, day)
    facts = (table.c[name] for name in ("id", "player", "name", "score", "day", "posted"))
    entries = select(*facts).select_from(
        table if day else bests.join(runs, bests.c.id == runs.c.id)
    )
    in_order = entries.where(on_board).order_by(board.c.score.desc(), board.c.posted, board.c.id)
    ranked = list(enumerate(db.execute(in_order.limit(TOP)), 1))
    theirs = db.execute(entries.where(on_board, board.c.player.in_(players))).all()
    for own in sorted(theirs, key=lambda row: (-row.score, row.posted, row.id)):
        if any(row.id == own.id for _, row in ranked):
            continue
        earlier = tuple_(board.c.posted, board.c.id) < (own.posted, own.id)
        level = select(func.count()).where(on_board, board.c.score == own.score, earlier)
        ranked.append(
            (_players_above(db, table, day, own.score) + db.scalars(level).one() + 1, own)
        )
    listed = (Standing(r.id, rank, r.name, r.score, r.day, r in theirs) for rank, r in ranked)
    return Standings(day, _players_above(db, table, day, -1), tuple(listed))


def recording(db: Connection, run: int, mode: RunMode = RunMode.ENDLESS) -> str | None:
    table = TABLES[mode]
    found: str | None = db.execute(select(table.c.recording).where(table.c.id == run)).scalar()
    return found


def _poster(db: Connection, players: Sequence[str], run: Checked) -> str:
    """Whichever is on a board already, so that the person doesn't get a second row there."""
    for board, on_board in (_board(TABLES[run.mode], run.day), _board(runs, None)):
        theirs = select(board.c.player).where(on_board, board.c.player.in_(players))
        if player := db.scalar(theirs.order_by(board.c.score.desc()).limit(1)):
            return str(player)
    return players[0]


def _first_to_post(db: Connection, fingerprint: str, player: str) -> str:
    mark = {"fingerprint": fingerprint, "player": player}
    db.execute(insert(db, fingerprints).on_conflict_do_nothing(), mark)
    first = select(fingerprints.c.player).where(fingerprints.c.fingerprint == fingerprint)
    return str(db.execute(first).scalar_one())


def _board(table: Table, day: str | None) -> tuple[Table, ColumnElement[bool]]:
    """A table, and which of its rows are on the board: one for each player."""
    return (table, table.c.day == day) if day else (bests, true())


def _players_above(db: Connection, table: Table, day: str | None, score: int) -> int:
    if day:
        counting = select(func.count()).where(table.c.day == day, table.c.score > score)
    else:
        counting = select(func.sum(tallies.c.players)).where(tallies.c.score > score)
    return db.scalar(counting) or 0

"""What `bonkcade admin` does to the database. Each function is one transaction."""

import re

from sqlalchemy import ColumnElement, Connection, Table, delete, func, select, true, union

from bonkcade.core.online.personas import persona_of
from bonkcade.core.session import RefusedError
from bonkcade.core.text import verbatim
from bonkcade.gym.rules.state import RunMode
from bonkcade.server.online import broadcasts, match_store, score_store
from bonkcade.server.online.database import insert
from bonkcade.server.online.schema import bests, matches, runs, sanctions, seats, seeks, weekly_runs

_SHOWN_DIGITS = 12


def counts(db: Connection) -> dict[str, int]:
    def count(table: Table, *which: ColumnElement[bool]) -> int:
        return db.scalars(select(func.count()).select_from(table).where(true(), *which)).one()

    return {
        "Matches": count(matches),
        "Matches with a clock running": count(matches, matches.c.deadline.is_not(None)),
        "Waiting for a quick match": count(seeks, seeks.c.match.is_(None)),
        "Daily scores": count(runs),
        "Weekly scores": count(weekly_runs),
        "Players on the all-time board": count(bests),
        "Banned players": count(sanctions, sanctions.c.banned),
    }


def scores(db: Connection, mode: RunMode, name: str, most: int) -> list[tuple[object, ...]]:
    table = score_store.TABLES[mode]
    named = select(*table.c["id", "day", "score", "player", "name"]).where(
        table.c.name.icontains(name, autoescape=True)
    )
    rows = db.execute(named.order_by(table.c.posted.desc()).limit(most))
    return [(row.id, row.day, row.score, row.player[:_SHOWN_DIGITS], row.name) for row in rows]


def remove_score(db: Connection, mode: RunMode, score: int) -> None:
    table = score_store.TABLES[mode]
    if not db.execute(delete(table).where(table.c.id == score)).rowcount:
        raise RefusedError("not_found", verbatim(f"There is no score {score}."))


def rename(db: Connection, prefix: str, name: str) -> None:
    player = _find(db, prefix)
    _sanction(db, player, name=name)
    score_store.rename(db, [player], name)


def ban(db: Connection, prefix: str) -> int:
    player = _find(db, prefix)
    _sanction(db, player, banned=True)
    db.execute(delete(seeks).where(seeks.c.player == player))
    broadcasts.send(db, f"admin {broadcasts.BAN}")
    return score_store.forget(db, [player])


def pardon(db: Connection, prefix: str) -> None:
    db.execute(delete(sanctions).where(sanctions.c.player == _find(db, prefix)))


def matches_of_late(db: Connection, most: int) -> list[tuple[str, ...]]:
    latest = select(*matches.c["id", "game", "rules"]).join(seats).group_by(matches.c.id)
    rows = db.execute(latest.order_by(func.max(seats.c.seen).desc()).limit(most)).all()
    found = match_store.read_attendance(db, [row.id for row in rows])
    return [
        (*row, ", ".join(_named(each.player) for each in found[row.id].occupants.values()))
        for row in rows
    ]


def close_match(db: Connection, match: str) -> None:
    if not db.execute(delete(matches).where(matches.c.id == match)).rowcount:
        raise RefusedError("not_found", verbatim(f"There is no match {match}."))
    broadcasts.send(db, f"admin {match}")


def _named(player: str | None) -> str:
    return f"{player[:_SHOWN_DIGITS]} ({persona_of(player).name})" if player else "unknown"


def _sanction(db: Connection, player: str, **decided: object) -> None:
    adding = insert(db, sanctions).values({"player": player, "banned": False} | decided)
    db.execute(adding.on_conflict_do_update(index_elements=["player"], set_=decided))


def _find(db: Connection, prefix: str) -> str:
    prefix, tables = prefix.strip().lower(), (runs, weekly_runs, seats, sanctions)
    if not re.fullmatch("[0-9a-f]{6,64}", prefix):
        raise RefusedError(
            "malformed", verbatim("A player is six or more of the digits that `scores` prints.")
        )
    like = (select(each.c.player).where(each.c.player.startswith(prefix)) for each in tables)
    found: list[str] = list(db.scalars(union(*like)))
    if len(found) != 1:
        raise RefusedError(
            "not_found", verbatim(f"{len(found) or 'No'} players begin with {prefix}.")
        )
    return found[0]

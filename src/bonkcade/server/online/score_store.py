"""The leaderboard in the database. Each function is one transaction."""

from sqlalchemy import Connection, func, select, update

from bonkcade.core.session import RefusedError
from bonkcade.gym.table.scores import Standing, Standings
from bonkcade.server.online.database import insert
from bonkcade.server.online.run_check import Checked
from bonkcade.server.online.schema import fingerprints, runs

TOP = 50


def post(db: Connection, player: str, name: str, run: Checked, now: float) -> None:
    """Only a better score replaces the player's run of that day. The name always does."""
    mark = {"fingerprint": run.fingerprint, "player": player}
    db.execute(insert(db, fingerprints).on_conflict_do_nothing(), mark)
    first = select(fingerprints.c.player).where(fingerprints.c.fingerprint == run.fingerprint)
    if db.execute(first).scalar_one() != player:
        raise RefusedError("copied_run", "Someone else has already posted that very run.")
    best = {"score": run.score, "posted": now, "recording": run.recording}
    adding = insert(db, runs).values(day=run.day, player=player, name=name, **best)
    keys, better = ["day", "player"], runs.c.score < run.score
    db.execute(adding.on_conflict_do_update(index_elements=keys, set_=best, where=better))
    db.execute(update(runs).where(runs.c.player == player).values(name=name))


def standings(db: Connection, day: str | None, player: str) -> Standings:
    """Of two equal scores, the earlier stands higher."""
    facts = (runs.c.id, runs.c.player, runs.c.name, runs.c.score, runs.c.day, runs.c.posted)
    order = (runs.c.score.desc(), runs.c.posted)
    place = func.row_number().over(partition_by=runs.c.player, order_by=order).label("place")
    own = select(*facts, place).where(*([runs.c.day == day] if day else [])).subquery()
    rank = func.row_number().over(order_by=(own.c.score.desc(), own.c.posted, own.c.id))
    counted = (rank.label("rank"), func.count().over().label("players"))
    board = select(own, *counted).where(own.c.place == 1).subquery()
    shown = select(board).where((board.c.rank <= TOP) | (board.c.player == player))
    rows = db.execute(shown.order_by(board.c.rank)).all()
    listed = (Standing(r.id, r.rank, r.name, r.score, r.day, r.player == player) for r in rows)
    return Standings(day, rows[0].players if rows else 0, tuple(listed))


def recording(db: Connection, run: int) -> str | None:
    found: str | None = db.execute(select(runs.c.recording).where(runs.c.id == run)).scalar()
    return found

"""Deletes the matches that everyone has left. Only time in which a server was up counts.

Each function is one transaction. Times are seconds since 1970.
"""

from sqlalchemy import ColumnElement, Connection, delete, exists, func, or_, select, update

from bonkcade.core.online.acts import OVER, PLAY
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.schema import entries, matches, seats, spells

NOTE_SECONDS = 60  # How often a server says that it is up.

_LONGEST_GAP = 3 * NOTE_SECONDS
_HOUR = 3600


def note_up(db: Connection, now: float) -> None:
    going_on = spells.c.ended.between(now - _LONGEST_GAP, now + _LONGEST_GAP)
    if not db.execute(update(spells).where(going_on).values(ended=now)).rowcount:
        db.execute(spells.insert(), {"began": now, "ended": now})


def expire(db: Connection, now: float, limits: Limits) -> int:
    """Gives their number. A match whose clock runs is left for its flag to end."""
    brief = _HOUR * limits.expiry_hours
    long = max(24 * _HOUR * limits.unfinished_days, brief)
    brief_ago, long_ago = (_uptime_ago(db, now, seconds) for seconds in (brief, long))
    under_way = matches.c.turn.is_distinct_from(OVER) & _has_moved(0) & _has_moved(1)
    stale = or_(_untouched_since(long_ago), ~under_way & _untouched_since(brief_ago))
    db.execute(delete(spells).where(spells.c.ended < long_ago))
    return db.execute(delete(matches).where(matches.c.deadline.is_(None), stale)).rowcount


def _uptime_ago(db: Connection, now: float, seconds: float) -> float:
    """The moment since which servers have been up for so long, or 0 if there is none."""
    for began, ended in db.execute(select(spells).order_by(spells.c.ended.desc())).all():
        until = min(ended, now)  # Two processes' spells can overlap.
        if until - began >= seconds:
            return float(until - seconds)
        seconds, now = seconds - max(until - began, 0), min(began, now)
    return 0


def _has_moved(seat: int) -> ColumnElement[bool]:
    own = entries.c.match == matches.c.id, entries.c.seat == seat
    return exists().where(*own, entries.c.act.startswith(PLAY))


def _untouched_since(then: float) -> ColumnElement[bool]:
    """A flag can fall long after the players were last seen, and they are owed the news."""
    left = select(seats.c.match).group_by(seats.c.match).having(func.max(seats.c.seen) < then)
    later = exists().where(entries.c.match == matches.c.id, entries.c.at >= int(1000 * then))
    return matches.c.id.in_(left) & ~later

"""What the server makes of clocks: pauses for outages, credit for lag, and flags.

While any clock runs, every process writes its pulse to the database. A gap in one is an outage,
which no clock is charged for. Times are milliseconds.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select

from bonkcade.core.board.clocks import FLAG, Clocks
from bonkcade.core.online import wire
from bonkcade.core.online.acts import PAUSE
from bonkcade.core.online.secret import random_word
from bonkcade.server.online.database import Database, insert
from bonkcade.server.online.schema import matches, outages, pulses

PULSE_SECONDS = 0.4
MOST_LAG_MS = 300  # What a move can be let off.

_GAP_MS = 2000
_RETURN_MS = 2000  # An outage lasts this much longer, for the players to reconnect.
_FAILOVER_MS = 10_000  # Or this much, if they have to find another process.
_RUSH_MS = 60_000  # After a start, turning players away counts as being down for so long.
_KEPT_MS = 30 * 24 * 3600 * 1000
_MOST_DUE = 200

Outage = tuple[int, int]


@dataclass(frozen=True, slots=True)
class _Reading:
    horizon: int
    outages: tuple[Outage, ...]
    due: tuple[tuple[str, str], ...]


class Uptime:
    def __init__(self, database: Database, process: str, now: Callable[[], int]) -> None:
        self._run, self._process, self._now = database.run, process, now
        self._started, self._lock = now(), asyncio.Lock()
        self._written_at = 0
        self._back = True  # Until the next pulse, this process counts as having been down.
        self.horizon = 0  # Every process is known to have been up until then, but for `outages`.
        self.outages: tuple[Outage, ...] = ()  # In the order that they began.

    def note_turned_away(self) -> None:
        self._back |= self._now() - self._started < _RUSH_MS

    async def pulse(self, clocked: bool) -> tuple[tuple[str, str], ...]:
        """Gives each match whose time is up, after its game. `clocked` if one here has a clock."""
        async with self._lock:
            return await self._pulse(clocked)

    async def catch_up(self, until: int) -> None:
        """Makes sure that a pulse has been written since then."""
        if self._written_at < until:
            async with self._lock:
                if self._written_at < until:
                    await self._pulse(True)

    async def _pulse(self, clocked: bool) -> tuple[tuple[str, str], ...]:
        now, back = self._now(), self._back
        reading = await self._run(_beat, self._process, self._now, clocked, back)
        self._written_at, self._back = now if clocked else 0, self._back and not back
        self.horizon, self.outages = reading.horizon, reading.outages
        return reading.due


def lag_of(clocks: Clocks, command: wire.Act, now: int) -> int:
    """The time that the page says it didn't use, within bounds."""
    unused = 0 if command.thought is None else now - clocks.since - command.thought
    return max(min(unused, MOST_LAG_MS), 0)


def owed(
    clocks: Clocks | None, uptime: Uptime, now: int, lag: int = MOST_LAG_MS
) -> wire.LoggedAct | None:
    """The server's next entry, if one is due. No flag falls in what may have been an outage."""
    if not clocks or clocks.deadline is None:
        return None
    for began, ended in uptime.outages:
        if ended > clocks.since and began < clocks.deadline + lag:
            return wire.LoggedAct(random_word(), None, f"{PAUSE}{ended - began}", ended)
    if clocks.deadline + lag < min(now, uptime.horizon):
        return wire.LoggedAct(random_word(), None, FLAG, now)
    return None


def _beat(
    db: Connection, process: str, clock: Callable[[], int], clocked: bool, back: bool
) -> _Reading:
    """A process that is `back` can't tell which pulse was its own, so it takes all for stopped."""
    now, seen = clock(), {row.process: row.seen for row in db.execute(select(pulses))}
    stopped = {name: at for name, at in seen.items() if back or now - at > _GAP_MS}
    if stopped:
        allowed = _RETURN_MS if back or process in stopped else _FAILOVER_MS
        db.execute(outages.insert(), {"began": min(stopped.values()), "ended": now + allowed})
        db.execute(delete(pulses).where(pulses.c.process.in_(stopped)))
        db.execute(delete(outages).where(outages.c.ended < now - _KEPT_MS))
    running = select(matches.c.game, matches.c.id).where(matches.c.deadline.is_not(None))
    if clocked or db.execute(running.limit(1)).first():
        beating = insert(db, pulses).values(process=process, seen=now)
        db.execute(beating.on_conflict_do_update(index_elements=["process"], set_={"seen": now}))
    elif process in seen:
        db.execute(delete(pulses).where(pulses.c.process == process))
    horizon = min([now, *(at for name, at in seen.items() if name not in (process, *stopped))])
    due = running.where(matches.c.deadline < horizon - MOST_LAG_MS).limit(_MOST_DUE)
    known = db.execute(select(outages.c.began, outages.c.ended).order_by(outages.c.began))
    return _Reading(
        horizon,
        tuple((began, ended) for began, ended in known),
        tuple((game, match) for game, match in db.execute(due)),
    )

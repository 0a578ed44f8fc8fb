"""Who is waiting for a quick match. Each function is one transaction, and they take turns."""

import secrets
from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, select, update

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.codec import from_text, to_text
from bonkcade.core.online import wire
from bonkcade.server.online import broadcasts, match_store
from bonkcade.server.online.database import insert
from bonkcade.server.online.match_store import Header, Occupant
from bonkcade.server.online.players import check_not_banned
from bonkcade.server.online.schema import seeks

RENEW_SECONDS = 2
PAIRED = "paired"  # In a broadcast, in place of a match. The player who was waiting follows.

_LAPSE_SECONDS = 3 * RENEW_SECONDS
_KEPT_SECONDS = 600
_PAIRING_LOCK = 0xB0CAE0


@dataclass(frozen=True, slots=True)
class Wish:
    players: tuple[str, ...]  # All one person, who waits as the first.
    nonce: str | None
    header: Header  # Of the match that it makes, if it is the second to arrive.

    @property
    def player(self) -> str:
        return self.players[0]

    @property
    def key(self) -> dict[str, str]:
        """A player can be in each pool once."""
        game, rules, clock = self.header.game, self.header.rules, to_text(self.header.clock)
        return {"player": self.player, "game": game, "rules": rules, "clock": clock}


@dataclass(frozen=True, slots=True)
class Outcome:
    match: str | None
    partner: str | None = None  # Who has to be woken.
    others: tuple[wire.Pool, ...] = ()


def seek(
    db: Connection, wish: Wish, again: bool, now: float, process: str, most_open: int
) -> Outcome:
    """It is called `again` while the player waits. A match is kept for them until they arrive."""
    _take_turn(db)
    check_not_banned(db, wish.players)
    own = db.execute(select(seeks).filter_by(**wish.key)).first()
    if own and own.match and (again or not own.arrived or (wish.nonce and wish.nonce == own.nonce)):
        return Outcome(own.match)
    waiting = (
        seeks.c.match.is_(None),
        seeks.c.seen > now - _LAPSE_SECONDS,
        seeks.c.player.not_in(wish.players),
        ~func.coalesce(seeks.c.aliases, "").contains(wish.player),
    )
    pool = {name: value for name, value in wish.key.items() if name != "player"}
    partner = db.scalar(select(seeks.c.player).filter_by(**pool).where(*waiting).limit(1))
    match = wish.header.id if partner else None
    if partner:
        pair = secrets.SystemRandom().sample([partner, wish.player], 2)
        occupants = {at: Occupant("", False, now, who) for at, who in enumerate(pair)}
        match_store.create(db, wish.header, occupants, most_open)
        db.execute(update(seeks).filter_by(**pool, player=partner).values(match=match))
        broadcasts.send(db, f"{process} {PAIRED} {partner}")
    state = {"nonce": wish.nonce, "seen": now, "match": match, "arrived": False}
    state["aliases"] = " ".join(wish.players[1:])
    adding = insert(db, seeks).values(**wish.key, **state)
    db.execute(adding.on_conflict_do_update(index_elements=list(wish.key), set_=state))
    kinds = seeks.c.rules, seeks.c.clock
    counts = select(*kinds, func.count()).where(seeks.c.game == wish.header.game, *waiting)
    pools = db.execute(counts.group_by(*kinds).order_by(func.count().desc(), *kinds))
    others = (
        wire.Pool(rules, from_text(TimeControl | None, clock), n) for rules, clock, n in pools
    )
    return Outcome(match, partner, tuple(others))


def arrive(db: Connection, wish: Wish, match: str) -> None:
    db.execute(update(seeks).filter_by(**wish.key, match=match).values(arrived=True))


def withdraw(db: Connection, wish: Wish) -> None:
    _take_turn(db)
    db.execute(delete(seeks).filter_by(**wish.key, match=None))


def forget_old(db: Connection, now: float) -> None:
    db.execute(delete(seeks).where(seeks.c.seen < now - _KEPT_SECONDS))


def _take_turn(db: Connection) -> None:
    """SQLite has one writer at a time anyway."""
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_xact_lock(_PAIRING_LOCK)))

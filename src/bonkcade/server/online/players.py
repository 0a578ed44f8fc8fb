"""Who a secret is: a hash that the database can hold, and may have banned."""

import hashlib
from collections.abc import Collection

from sqlalchemy import Connection, select

from bonkcade.core.session import RefusedError
from bonkcade.core.text import _
from bonkcade.server.online.schema import sanctions

BANNED = ("banned", _("Whoever runs this server has barred this player from it."))


def player_of(secret: str) -> str:
    return hashlib.sha256(f"player {secret}".encode()).hexdigest()


def holder_of(match: str, secret: str) -> str:
    return hashlib.sha256(f"seat {match} {secret}".encode()).hexdigest()


def banned_players(db: Connection) -> set[str]:
    return set(db.scalars(select(sanctions.c.player).where(sanctions.c.banned)))


def check_not_banned(db: Connection, players: Collection[str]) -> None:
    barred = select(sanctions.c.player).where(sanctions.c.banned, sanctions.c.player.in_(players))
    if db.scalar(barred):
        raise RefusedError(*BANNED)

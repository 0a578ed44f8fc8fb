"""Who a secret is: a hash that the database can hold, and a harmless name and face."""

import hashlib
from collections.abc import Collection

from sqlalchemy import Connection, select

from bonkcade.core.online.wire import Persona
from bonkcade.core.session import RefusedError
from bonkcade.server.online.schema import sanctions

BANNED = ("banned", "Whoever runs this server has barred this player from it.")

_MOODS = """Bouncy Brave Breezy Cosy Crafty Dapper Dizzy Fancy Fizzy Fluffy Giddy Groovy Jazzy
    Jolly Lucky Merry Mighty Nifty Nimble Peppy Plucky Sleepy Snappy Sneaky Sparkly
    Speedy Sunny Wiggly Witty Wobbly Zany Zippy"""
_CREATURES = (
    ("Cat", "🐱"),
    ("Robot", "🤖"),
    ("Dino", "🦖"),
    ("Fox", "🦊"),
    ("Frog", "🐸"),
    ("Ghost", "👻"),
    ("Octopus", "🐙"),
    ("Panda", "🐼"),
    ("Pizza", "🍕"),
    ("Rocket", "🚀"),
    ("Unicorn", "🦄"),
    ("Wizard", "🧙"),
)


def player_of(secret: str) -> str:
    return hashlib.sha256(f"player {secret}".encode()).hexdigest()


def holder_of(match: str, secret: str) -> str:
    return hashlib.sha256(f"seat {match} {secret}".encode()).hexdigest()


def persona_of(player: str) -> Persona:
    """Its digits aren't among those that `bonkcade admin` prints."""
    mood, creature = divmod(int(player[-8:], 16), len(_CREATURES))
    moods, (name, face) = _MOODS.split(), _CREATURES[creature]
    return Persona(f"{moods[mood % len(moods)]} {name}", face)


def banned_players(db: Connection) -> set[str]:
    return set(db.scalars(select(sanctions.c.player).where(sanctions.c.banned)))


def check_not_banned(db: Connection, players: Collection[str]) -> None:
    barred = select(sanctions.c.player).where(sanctions.c.banned, sanctions.c.player.in_(players))
    if db.scalar(barred):
        raise RefusedError(*BANNED)

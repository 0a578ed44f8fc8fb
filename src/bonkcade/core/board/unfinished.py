"""Games that others have replaced before they ended. They wait under Play."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.saved import GameWriter, LocalGame
from bonkcade.core.board.table import Tabletop
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, ngettext

UNFINISHED_KEY = "unfinished"
MOST_UNFINISHED = 50  # Past that, the shortest goes.


@dataclass(frozen=True, slots=True)
class Unfinished:
    """Version 1 is a list of these, the latest first."""

    label: Text
    at: int  # When it was last played in.
    save: str  # In its game's own format.


_FORMAT = SaveFormat("unfinished-games", 1, tuple[Unfinished, ...], 4_000_000, keeps_messages=True)


def waiting(store: SaveStore, owner: str) -> tuple[Unfinished, ...]:
    return store.load(UNFINISHED_KEY + owner, _read) or ()


def put_aside(store: SaveStore, owner: str, game: BoardGame[Tabletop], local: LocalGame) -> None:
    """Unless it is over, or no person has moved in it."""
    label = local.stage(game, with_start=True)
    if not label or all(entry.bot for entry in local.log.entries):
        return
    at, save = local.log.entries[-1].at or 0, GameWriter(game).write(local)
    aside = Unfinished(label, at, save)
    others = _others(waiting(store, owner), game, local)
    store.put(UNFINISHED_KEY + owner, _write((aside, *others)), vital=True)


def take_out(store: SaveStore, owner: str, game: BoardGame[Tabletop], local: LocalGame) -> None:
    """It is back on the board."""
    if (others := _others(held := waiting(store, owner), game, local)) != held:
        store.put(UNFINISHED_KEY + owner, _write(others) if others else None)


def describe(text: str) -> Text:
    return ngettext("{n} waiting", "{n} waiting", len(_read(text)))


def merge(ours: str, theirs: str) -> str:
    held = _read(ours)
    new = [each for each in _read(theirs) if all(each.save != own.save for own in held)]
    return _write(tuple(sorted((*held, *new), key=lambda each: -each.at))) if new else ours


def _others(
    games: tuple[Unfinished, ...], game: BoardGame[Tabletop], local: LocalGame
) -> tuple[Unfinished, ...]:
    def is_same(aside: Unfinished) -> bool:
        with suppress(SaveError):
            return bool(game.saving.format.read(aside.save).current.log == local.log)
        return False

    label = local.stage(game, with_start=True)
    return tuple(each for each in games if not (each.label == label and is_same(each)))


@lru_cache(maxsize=1)  # Every view lists them.
def _read(text: str) -> tuple[Unfinished, ...]:
    return _FORMAT.read(text)


def _write(games: tuple[Unfinished, ...]) -> str:
    longest = sorted(games[1:], key=lambda each: each.save.count('"action"'), reverse=True)
    dropped = longest[MOST_UNFINISHED - 1 :]
    return _FORMAT.write(tuple(each for each in games if each not in dropped))

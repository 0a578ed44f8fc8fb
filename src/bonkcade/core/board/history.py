"""The latest finished games on this device, kept for review and export."""

from dataclasses import dataclass
from functools import lru_cache

from bonkcade.core.board.referee import Player
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.study.scoresheet import Scoresheet

HISTORY_KEY = "history"
GAMES_KEPT = 12
_LONGEST_KEPT = 1000  # Moves.


@dataclass(frozen=True, slots=True)
class PastGame:
    sheet: Scoresheet
    own: Player | None  # The side that this player had, if they had only one.


@dataclass(frozen=True, slots=True)
class _History:
    """Version 1. The latest is first."""

    games: tuple[PastGame, ...]


_FORMAT = SaveFormat("board-history", 1, _History)


def past_games(store: SaveStore) -> tuple[PastGame, ...]:
    return store.load(HISTORY_KEY, _read) or ()


def keep(store: SaveStore, game: PastGame) -> None:
    games = past_games(store)
    if game not in games and 0 < len(game.sheet.moves) <= _LONGEST_KEPT:
        store.put(HISTORY_KEY, _write((game, *games)))


def describe(text: str) -> str:
    count = len(_read(text))
    return f"{count} {'game' if count == 1 else 'games'}"


def merge(ours: str, theirs: str) -> str:
    held = _read(ours)
    games = (*held, *(game for game in _read(theirs) if game not in held))
    return _write(tuple(sorted(games, key=lambda game: game.sheet.tag("Date"), reverse=True)))


@lru_cache(maxsize=1)  # Every view lists them.
def _read(text: str) -> tuple[PastGame, ...]:
    return _FORMAT.read(text).games


def _write(games: tuple[PastGame, ...]) -> str:
    return _FORMAT.write(_History(games[:GAMES_KEPT]))

"""Games that others have replaced before they ended. They wait under Play."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from bonkcade.core.board.game import BoardGame, Table, TableT
from bonkcade.core.board.saved import LocalGame, write_games
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.store import SaveStore

UNFINISHED_KEY = "unfinished"
MOST_UNFINISHED = 50  # Past that, the shortest goes.


@dataclass(frozen=True, slots=True)
class Unfinished:
    """Version 1 is a list of these, the latest first."""

    label: str
    at: int  # When it was last played in.
    save: str  # In its game's own format.


_FORMAT = SaveFormat("unfinished-games", 1, tuple[Unfinished, ...], max_length=4_000_000)


def stage_of(game: BoardGame[TableT], local: LocalGame) -> str | None:
    """An unfinished game, in a few words."""
    referee, state, seating = game.referee, local.table.state, local.seating
    if not local.log.entries or referee.result(state):
        return None
    against = f"against {game.bot.name(seating.level, 'the')}"
    opponent = against if seating.bot else "with two players"
    return f"Move {referee.move_number(state, referee.turn(state))} {opponent}"


def waiting(store: SaveStore, owner: str) -> tuple[Unfinished, ...]:
    return store.load(UNFINISHED_KEY + owner, _read) or ()


def put_aside(store: SaveStore, owner: str, game: BoardGame[Table], local: LocalGame) -> None:
    """Unless it is over, or no person has moved in it."""
    label = _label(game, local)
    if not label or all(entry.bot for entry in local.log.entries):
        return
    aside = Unfinished(label, local.log.entries[-1].at or 0, write_games(game, local, None, 0))
    others = _others(waiting(store, owner), game, local)
    store.put(UNFINISHED_KEY + owner, _write((aside, *others)), vital=True)


def take_out(store: SaveStore, owner: str, game: BoardGame[Table], local: LocalGame) -> None:
    """It is back on the board."""
    if (others := _others(held := waiting(store, owner), game, local)) != held:
        store.put(UNFINISHED_KEY + owner, _write(others) if others else None)


def describe(text: str) -> str:
    return f"{len(_read(text))} waiting"


def merge(ours: str, theirs: str) -> str:
    held = _read(ours)
    new = [each for each in _read(theirs) if each not in held]
    return _write(tuple(sorted((*held, *new), key=lambda each: -each.at))) if new else ours


def _label(game: BoardGame[Table], local: LocalGame) -> str | None:
    stage = stage_of(game, local)
    return f"{stage}, from a set position" if stage and local.log.fen else stage


def _others(
    games: tuple[Unfinished, ...], game: BoardGame[Table], local: LocalGame
) -> tuple[Unfinished, ...]:
    def is_same(aside: Unfinished) -> bool:
        with suppress(SaveError):
            return bool(game.saving.format.read(aside.save).current.log == local.log)
        return False

    label = _label(game, local)
    return tuple(each for each in games if not (each.label == label and is_same(each)))


@lru_cache(maxsize=1)  # Every view lists them.
def _read(text: str) -> tuple[Unfinished, ...]:
    return _FORMAT.read(text)


def _write(games: tuple[Unfinished, ...]) -> str:
    longest = sorted(games[1:], key=lambda each: each.save.count('"action"'), reverse=True)
    dropped = longest[MOST_UNFINISHED - 1 :]
    return _FORMAT.write(tuple(each for each in games if each not in dropped))

"""A local game as it is stored: its log, from which the table is rebuilt. No search is rerun."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bonkcade.core.board.game import BoardGame, Table, TableT
from bonkcade.core.board.log import Entry, GameLog, SavedGame, SavedGames, Seating
from bonkcade.core.codec import encode
from bonkcade.core.referee import Referee, StateT
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveError
from bonkcade.core.session import TIMES, RefusedError

MAX_GAME_LENGTH = 2_000_000  # Characters. An entry takes about 60.


@dataclass(frozen=True, slots=True)
class LocalGame:
    log: GameLog
    seating: Seating
    table: Table
    thought_ms: int = 0  # With a clock, since the last action.

    @classmethod
    def at(cls, game: BoardGame[TableT], log: GameLog, seating: Seating, rng: Rng) -> "LocalGame":
        return cls(log, seating, game.table(log.replayed(game.referee), seating, rng))

    def rebuilt(self, game: BoardGame[Table], seating: Seating, rng: Rng) -> "LocalGame":
        extras = encode(game.saving.extras(self.table))
        return LocalGame(
            self.log, seating, game.table(self.table.state, seating, rng, extras), self.thought_ms
        )


def write_games(
    game: BoardGame[Table], current: LocalGame, previous: LocalGame | None, stamp: int
) -> str:
    saved = SavedGames(_pack(game, current), _pack(game, previous) if previous else None, stamp)
    return game.saving.format.write(saved)


def read_games(game: BoardGame[TableT], text: str) -> tuple[LocalGame, LocalGame | None]:
    """Raises `SaveError`, which names the cause."""
    saved = game.saving.format.read(text)
    return _unpack(game, saved.current), _unpack(game, saved.previous) if saved.previous else None


def _pack(game: BoardGame[Table], local: LocalGame) -> SavedGame:
    extras = encode(game.saving.extras(local.table))
    return SavedGame(
        local.log, local.seating, local.table.rng.seed, extras, local.thought_ms or None
    )


def _unpack(game: BoardGame[TableT], saved: SavedGame) -> LocalGame:
    log, seating = saved.log, saved.seating
    levels = {
        seating.level,
        log.shut_out or seating.level,
        *(entry.bot for entry in log.entries if entry.bot is not None),
    }
    if not levels <= set(game.bot.levels):
        raise SaveError("it names an unknown level")
    if log.rules not in game.referee.variants or seating.near not in (0, 1):
        raise SaveError("it names unknown rules or sides")
    if any((entry.at or 0) not in TIMES for entry in log.entries):
        raise SaveError("it holds an impossible time")
    with as_save_errors():
        game.referee.begin(log.rules, log.fen)
        if log.clock:
            log.clock.checked()
    with as_save_errors("it holds a move that the rules forbid"):
        state = log.replayed(game.referee)
    with as_save_errors():
        table = game.table(state, seating, Rng(saved.seed), saved.extras)
    return LocalGame(log, seating, table, saved.thought_ms or 0)


def guessed_log(
    referee: Referee[StateT], rules: str, fen: str, actions: Iterable[str], seating: Seating
) -> GameLog:
    """For a save that never said who made each move, or when."""
    with as_save_errors():
        log, state = GameLog.begin(referee, rules, fen), referee.begin(rules, fen)
    entries = []
    with as_save_errors("it holds a move that the rules forbid"):
        for action in actions:
            player, state = referee.turn(state), referee.replay(state, action)
            entries.append(Entry(action, player, seating.bot_at(player), at=None))
    return GameLog(log.rules, log.fen, tuple(entries))


@contextmanager
def as_save_errors(cause: str | None = None) -> Iterator[None]:
    """What the rules refuse in a stored game makes it unreadable."""
    try:
        yield
    except (RefusedError, ValueError) as error:
        raise SaveError(cause or str(error).rstrip(".")) from error

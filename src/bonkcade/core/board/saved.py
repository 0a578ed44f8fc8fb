"""A local game as it is stored: its log, from which the table is rebuilt. No search is rerun."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.log import Entry, GameLog, SavedGame, SavedGames, Seating
from bonkcade.core.board.rivals import level_name
from bonkcade.core.board.table import TableT, Tabletop
from bonkcade.core.codec import encode, to_text
from bonkcade.core.referee import Referee, StateT
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveError
from bonkcade.core.session import TIMES, RefusedError
from bonkcade.core.text import Text, _, cause_of

GAME_KEY = "game"
MAX_GAME_LENGTH = 2_000_000  # Characters. An entry takes about 90.

_NO_ENTRIES = '"entries":[]'  # Its quotes would be escaped inside a string.


@dataclass(frozen=True, slots=True)
class LocalGame:
    log: GameLog
    seating: Seating
    table: Tabletop
    thought_ms: int = 0  # With a clock, since the last action.

    @classmethod
    def at(cls, game: BoardGame[TableT], log: GameLog, seating: Seating, rng: Rng) -> "LocalGame":
        return cls(log, seating, game.table(log.replayed(game.referee), seating, rng))

    def stage(self, game: BoardGame[TableT], with_start: bool = False) -> Text | None:
        """In a few words, if it is under way."""
        referee, state, level = game.referee, self.table.state, self.seating.level
        if not self.log.entries or referee.result(state):
            return None
        n = referee.move_number(state, referee.turn(state))
        if not self.seating.bot:
            stage = _("Move {n} with two players", n=n)
        elif game.bot.rival(level):
            rival = game.bot.name(level, self.seating.full_strength)
            stage = _("Move {n} against {rival}", n=n, rival=rival)
        else:
            stage = _("Move {n} against the {level} bot", n=n, level=level_name(level))
        is_set = with_start and self.log.fen
        return _("{stage}, from a set position", stage=stage) if is_set else stage

    def rebuilt(self, game: BoardGame[Tabletop], seating: Seating, rng: Rng) -> "LocalGame":
        extras = encode(game.saving.extras(self.table))
        return LocalGame(
            self.log, seating, game.table(self.table.state, seating, rng, extras), self.thought_ms
        )


class GameWriter:
    """It keeps the text of the logs, so that saving a move costs the same in the longest game."""

    def __init__(self, game: BoardGame[Tabletop]) -> None:
        self._game = game
        self._written: list[tuple[tuple[Entry, ...], str]] = [((), ""), ((), "")]

    def write(self, current: LocalGame, previous: LocalGame | None = None, stamp: int = 0) -> str:
        saved = SavedGames(self._pack(current), self._pack(previous) if previous else None, stamp)
        text, *tails = self._game.saving.format.write(saved).split(_NO_ENTRIES)
        for index, (local, tail) in enumerate(zip((current, previous), tails, strict=False)):
            text += f'"entries":[{self._entries(index, local.log.entries if local else ())}]{tail}'
        return text

    def _pack(self, local: LocalGame) -> SavedGame:
        log, extras = replace(local.log, entries=()), encode(self._game.saving.extras(local.table))
        return SavedGame(log, local.seating, local.table.rng.seed, extras, local.thought_ms or None)

    def _entries(self, index: int, entries: tuple[Entry, ...]) -> str:
        known, text = self._written[index]
        if entries[: len(known)] != known:
            known, text = (), ""
        text = ",".join(filter(None, (text, *map(to_text, entries[len(known) :]))))
        self._written[index] = entries, text
        return text


def read_games(game: BoardGame[TableT], text: str) -> tuple[LocalGame, LocalGame | None]:
    """Raises `SaveError`, which names the cause."""
    saved = game.saving.format.read(text)
    return _unpack(game, saved.current), _unpack(game, saved.previous) if saved.previous else None


def _unpack(game: BoardGame[TableT], saved: SavedGame) -> LocalGame:
    log, seating = saved.log, saved.seating
    levels = {
        seating.level,
        log.shut_out or seating.level,
        *(entry.bot for entry in log.entries if entry.bot is not None),
    }
    if not levels <= set(game.bot.levels):
        raise SaveError(_("it names an unknown level"))
    if log.rules not in game.referee.variants or seating.near not in (0, 1):
        raise SaveError(_("it names unknown rules or sides"))
    if any((entry.at or 0) not in TIMES for entry in log.entries):
        raise SaveError(_("it holds an impossible time"))
    with as_save_errors():
        game.referee.begin(log.rules, log.fen)
        if log.clock:
            log.clock.checked()
    with as_save_errors(_("it holds a move that the rules forbid")):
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
    with as_save_errors(_("it holds a move that the rules forbid")):
        for action in actions:
            player, state = referee.turn(state), referee.replay(state, action)
            entries.append(Entry(action, player, seating.bot_at(player), at=None))
    return GameLog(log.rules, log.fen, tuple(entries))


@contextmanager
def as_save_errors(cause: Text | None = None) -> Iterator[None]:
    """What the rules refuse in a stored game makes it unreadable."""
    try:
        yield
    except RefusedError as error:
        raise SaveError(cause or _("the rules say: “{cause}”", cause=error)) from error
    except ValueError as error:
        raise SaveError(cause or cause_of(error)) from error

"""What a chess save holds beyond its log, and how a version 1 save becomes today's."""

from dataclasses import dataclass

from bonkcade.core.board.log import SavedGame, SavedGames, Seating
from bonkcade.core.board.saved import MAX_GAME_LENGTH, guessed_log
from bonkcade.core.codec import encode
from bonkcade.core.saves import SaveFormat
from bonkcade.gambit.bot.levels import Level
from bonkcade.gambit.rules.board import Side
from bonkcade.gambit.rules.game import SIDES, ChessReferee
from bonkcade.gambit.rules.variants import Rules
from bonkcade.gambit.table.jokes import Deck


@dataclass(frozen=True, slots=True)
class Extras:
    resets: int
    told: dict[Deck, int]


@dataclass(frozen=True, slots=True)
class _GameV1:
    rules: Rules
    start: str  # FEN.
    moves: tuple[str, ...]  # UCI.


@dataclass(frozen=True, slots=True)
class _SetupV1:
    bot: bool
    side: Side
    level: Level


@dataclass(frozen=True, slots=True)
class _ProfileV1:
    game: _GameV1
    previous: _GameV1 | None
    setup: _SetupV1
    seed: int
    resets: int
    told: dict[Deck, int]


def _from_v1(old: _ProfileV1) -> SavedGames:
    seating = Seating(old.setup.bot, SIDES.index(old.setup.side), str(old.setup.level))

    def convert(game: _GameV1) -> SavedGame:
        log = guessed_log(ChessReferee(), str(game.rules), game.start, game.moves, seating)
        return SavedGame(log, seating, old.seed, encode(Extras(old.resets, old.told)))

    previous = convert(old.previous) if old.previous else None
    return SavedGames(convert(old.game), previous, stamp=0)


FORMAT = SaveFormat("gambit-game", 1, _ProfileV1, MAX_GAME_LENGTH).then(SavedGames, _from_v1)

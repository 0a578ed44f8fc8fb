"""The trophies that a finished game shows for the person who played one side of it."""

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.records import earned
from bonkcade.core.board.table import TableT
from bonkcade.core.referee import Player


def of_local_game(game: BoardGame[TableT], log: GameLog, state: object) -> list[str]:
    """Only from the usual start, against bots alone, and with no undo or hint."""
    people = [player for player in (0, 1) if None in log.movers(player)]
    timed = all(entry.at is not None for entry in log.entries)
    if log.fen or log.aided or not timed or len(people) != 1 or log.movers(people[0]) != [None]:
        return []
    win = earned(game, log, state)
    master = ["master"] if win and win.level == game.bot.levels[-1] else []
    return named(game, state, people[0], bool(win), master)


def named(
    game: BoardGame[TableT], state: object, player: Player, won: bool, more: list[str]
) -> list[str]:
    feats = [*game.honours.feats(state, player, won), *more, *["win"] * won]
    return [f"{game.referee.game}-{feat}" for feat in feats]

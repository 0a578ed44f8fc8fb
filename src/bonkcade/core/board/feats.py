"""The trophies that a finished game shows for the person who played one side of it."""

from typing import TYPE_CHECKING, Any

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.records import earned
from bonkcade.core.referee import Player

if TYPE_CHECKING:
    from bonkcade.core.online.room import Room


def of_local_game(game: BoardGame[Any], log: GameLog, state: Any) -> list[str]:
    """Only from the usual start, against bots alone, and with no undo or hint."""
    people = [player for player in (0, 1) if None in log.movers(player)]
    timed = all(entry.at is not None for entry in log.entries)
    if log.fen or log.aided or not timed or len(people) != 1 or log.movers(people[0]) != [None]:
        return []
    win = earned(game, log, state)
    master = ["master"] if win and win.level == game.bot.levels[-1] else []
    return _named(game, state, people[0], bool(win), master)


def of_match(game: BoardGame[Any], room: "Room", player: Player) -> list[str]:
    """A resignation or a flag shows no skill, so only a win on the board counts as one."""
    result = game.referee.result(room.state)
    won = bool(result and result.winner == player and room.call is None)
    return _named(game, room.state, player, won, []) + ["arcade-online"] * won


def _named(
    game: BoardGame[Any], state: Any, player: Player, won: bool, more: list[str]
) -> list[str]:
    feats = [*game.feats(state, player, won), *more, *["win"] * won]
    return [f"{game.referee.game}-{feat}" for feat in feats]

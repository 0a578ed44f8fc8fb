"""The names of openings."""

from functools import cache

from bonkcade.core import loader
from bonkcade.gambit.rules.board import SQUARE_NAMES, TURN, Board, after
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.position import Position

OPENINGS = "gambit/rules/openings.txt"

_NAMES: dict[bytes, str] = {}  # Empty until they have been downloaded.


def opening_name(game: Game) -> str | None:
    """Of the latest named position in a game from the usual start, however it was reached."""
    if not game.history or game.history[0].board != _start(game.position.rules):
        return None
    if not _NAMES and loader.is_here(OPENINGS):
        _NAMES.update(_read())
    later = (*game.history[1:], game.position)
    return next(filter(None, (_NAMES.get(_key(each.board)) for each in reversed(later))), None)


def _key(board: Board) -> bytes:
    """The pieces and the turn, which are the same under both rule sets."""
    return board[: TURN + 1]


@cache
def _start(rules: str) -> Board:
    return Position.start(rules).board


def _read() -> dict[bytes, str]:
    squares = {name: square for square, name in enumerate(SQUARE_NAMES)}
    names, line = {}, [Position.start().board]
    rows = loader.rows(OPENINGS)
    for row, name in zip(rows, rows[len(rows) // 2 :], strict=False):
        shared, moves = row.split()
        del line[int(shared) + 1 :]
        for at in range(0, len(moves), 4):
            step = squares[moves[at : at + 2]], squares[moves[at + 2 : at + 4]], 0
            line.append(after(line[-1], step))
        names[_key(line[-1])] = name
    return names

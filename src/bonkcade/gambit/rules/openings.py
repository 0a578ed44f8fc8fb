"""The names of openings. A browser gets this module late, so import it only inside a function."""

from functools import cache

from bonkcade.gambit.rules.board import SQUARE_NAMES, TURN, Board, after
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.openings_table import LINES, NAMES
from bonkcade.gambit.rules.position import Position


def opening_name(game: Game) -> str | None:
    """Of the latest named position in a game from the usual start, however it was reached."""
    start, *later = (position.board for position in (*game.history, game.position))
    if not later or start != Position.start(game.position.rules).board:
        return None
    names = _names()
    return next(filter(None, (names.get(_key(board)) for board in reversed(later))), None)


def _key(board: Board) -> bytes:
    """The pieces and the turn, which are the same under both rule sets."""
    return board[: TURN + 1]


@cache
def _names() -> dict[bytes, str]:
    squares = {name: square for square, name in enumerate(SQUARE_NAMES)}
    names, line = {}, [Position.start().board]
    for row, name in zip(LINES.splitlines(), NAMES.splitlines(), strict=True):
        shared, moves = row.split()
        del line[int(shared) + 1 :]
        for at in range(0, len(moves), 4):
            step = squares[moves[at : at + 2]], squares[moves[at + 2 : at + 4]], 0
            line.append(after(line[-1], step))
        names[_key(line[-1])] = name
    return names

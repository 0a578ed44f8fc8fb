"""The names of openings."""

from bonkcade.core import loader
from bonkcade.gambit.rules.board import SQUARE_NAMES, TURN, Board, after
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.position import Position

OPENINGS = "gambit/rules/openings.txt"

_NAMES: dict[bytes, str] = {}  # Empty until they have been downloaded.
# The last answer, from which the next move's takes one step. It is "" before any named position.
_LATEST: dict[Game, str | None] = {}


def opening_name(game: Game) -> str | None:
    """Of the latest named position in a game from the usual start, however it was reached."""
    if not _NAMES:
        if not (game.last and loader.is_here(OPENINGS)):
            return None
        _NAMES.update(_read())
    name, past = "", game
    while past.last and past not in _LATEST:
        name, past = name or _NAMES.get(_key(past.position.board), ""), past.last[0]
    if past in _LATEST:
        earlier = _LATEST[past]
    else:
        earlier = "" if past.position.board == Position.start(past.position.rules).board else None
    _LATEST.clear()
    _LATEST[game] = None if earlier is None else name or earlier
    return _LATEST[game] or None


def _key(board: Board) -> bytes:
    """The pieces and the turn, which are the same under both rule sets."""
    return board[: TURN + 1]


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

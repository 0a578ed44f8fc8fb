"""The names of openings. They go by position, so the order of the moves doesn't matter."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from bonkcade.core import loader
from bonkcade.gambit.rules.board import SQUARE_NAMES, TURN, Board, after
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.position import Position

OPENINGS = "gambit/rules/openings.txt"

_Name: TypeAlias = tuple[int, str]  # With how many plies ago it was given.

_NAMELESS: _Name = (10**6, "")
# Each position of each named line, with the line's latest name. Empty until it is downloaded.
_NAMES: dict[bytes, _Name] = {}
# The last answer, from which the next move's takes one step. None if the start was unusual.
_LATEST: dict[Game, _Name | None] = {}


def opening_name(game: Game) -> str | None:
    """The latest name in a game from the usual start, or in a named line that it has joined."""
    if not (_NAMES or (game.last and loader.is_here(OPENINGS))):
        return None
    name, past = _NAMELESS, game
    while past.last and past not in _LATEST:
        name = _later(name, _name_at(past.position.board), game.length - past.length)
        past = past.last[0]
    is_usual = past.position.board == Position.start(past.position.rules).board
    earlier = _LATEST.get(past, _NAMELESS if is_usual else None)
    _LATEST.clear()
    _LATEST[game] = latest = earlier and _later(name, earlier, game.length - past.length)
    return (latest and latest[1]) or None


def book_name(board: Board) -> str | None:
    """Of a named line that reaches this position. Raises `loader.NotHereError`."""
    return _name_at(board)[1] or None


def _later(name: _Name, earlier: _Name, plies_back: int) -> _Name:
    age = earlier[0] + plies_back
    return (age, earlier[1]) if age < name[0] else name


def _name_at(board: Board) -> _Name:
    if not _NAMES:
        _NAMES.update(_read())
    return _NAMES.get(_key(board), _NAMELESS)


def _key(board: Board) -> bytes:
    """The pieces and the turn, which are the same under both rule sets."""
    return board[: TURN + 1]


def named_lines() -> Iterator[tuple[list[Board], str]]:
    """Each one's boards, from the last that it shares with the line before."""
    squares = {name: square for square, name in enumerate(SQUARE_NAMES)}
    line, rows = [Position.start().board], loader.rows(OPENINGS)
    for row, name in zip(rows, rows[len(rows) // 2 :], strict=False):
        shared, moves = row.split()
        del line[int(shared) + 1 :]
        for at in range(0, len(moves), 4):
            step = squares[moves[at : at + 2]], squares[moves[at + 2 : at + 4]], 0
            line.append(after(line[-1], step))
        yield line[int(shared) :], name


def _read() -> dict[bytes, _Name]:
    """A position that several lines pass through takes the name that was given last."""
    lines = list(named_lines())
    names = {_key(line[-1]): (0, name) for line, name in lines}
    for line, _ in lines:
        for before, reached in pairwise(map(_key, line)):
            earlier = names.get(before, _NAMELESS)
            names[reached] = _later(names.get(reached, _NAMELESS), earlier, 1)
    return names

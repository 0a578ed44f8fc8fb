"""What kind of puzzle a solution makes, how hard it is, and which others it is like."""

import math
from collections import Counter
from typing import TypeAlias

from bonkcade.checkers import Position, Side
from bonkcade.checkers.bot.search import Searcher
from bonkcade.checkers.rules.board import coordinates
from bonkcade.core.search import Budget, finish
from tools.puzzles.checkers.solving import Moves, positions

Point: TypeAlias = tuple[int, int]

NEAR = 3  # Positions are alike if no more pieces than this have to be moved, added or taken off.
MOST_OF_A_SHAPE = 8


def theme(start: Position, line: Moves) -> str:
    passed = positions(start, line)
    if not passed[-1].legal_moves():
        return "ending"
    if any(len(move.captures) > 2 for move in line[::2]):
        return "sweep"
    if line[1].captures:
        return "crown" if _kings(passed[-1], start.turn) > _kings(start, start.turn) else "shot"
    threats = passed[1].with_turn(start.turn).legal_moves()
    if len({jump.captures[:1] for jump in threats if jump.path[0] == line[0].path[-1]}) > 1:
        return "fork"
    return "ambush" if any(reply.captures for reply in line[1::2]) else "squeeze"


def rating(start: Position, line: Moves) -> int:
    """By the line's length, the moves to reject, the pieces given, and a plain search's effort."""
    rejected = sum(len(each.legal_moves()) - 1 for each in positions(start, line)[:-1:2])
    gifts = sum(len(reply.captures) for reply in line[1::2])
    searcher, moves = Searcher(expert=False), dict.fromkeys(start.legal_moves(), 0)
    efforts = (
        nodes
        for nodes in (50, 200, 800)
        if finish(searcher.weigh([start], moves, Budget(nodes))).move == line[0]
    )
    effort = math.log(next(efforts, 3200) / 50, 4)
    return round(250 + 75 * len(line) + 22 * rejected + 60 * gifts + 110 * effort)


class Collection:
    """The puzzles so far. Each is seen from its solver's side, so colour makes no difference."""

    def __init__(self) -> None:
        self._boards: list[tuple[int, int]] = []  # Each and its mirror image.
        self._solutions: set[object] = set()
        self._shapes = Counter[object]()

    def add(self, start: Position, line: Moves) -> None:
        self._boards.append((_board(start, False), _board(start, True)))
        self._solutions.add(_paths(start, line))
        self._shapes[_shape(start, line)] += 1

    def has_like(self, start: Position, line: Moves) -> bool:
        """The same solution, nearly the same position, or enough of the same pattern elsewhere."""
        board = _board(start, False)
        return (
            _paths(start, line) in self._solutions
            or self._shapes[_shape(start, line)] >= MOST_OF_A_SHAPE
            or any(_distance(board, other) <= NEAR for pair in self._boards for other in pair)
        )


def _kings(position: Position, side: Side) -> int:
    return sum(piece.king for piece in position.pieces(side).values())


def _point(start: Position, square: int) -> Point:
    return coordinates(square if start.turn is Side.RED else 33 - square)


def _paths(start: Position, line: Moves) -> tuple[tuple[Point, ...], ...]:
    return tuple(tuple(_point(start, square) for square in move.path) for move in line)


def _shape(start: Position, line: Moves) -> object:
    """The same wherever on the board it is played, and in a mirror."""
    paths = _paths(start, line)
    (left, low), (right, _) = paths[0][:2]
    way = 1 if right > left else -1
    return tuple(tuple(((x - left) * way, y - low) for x, y in path) for path in paths)


def _board(start: Position, mirrored: bool) -> int:
    """A bit for each piece. The dark squares' only mirror image is one file along."""
    board = 0
    for square, piece in start.pieces().items():
        x, y = _point(start, square)
        kind = 2 * (piece.side is start.turn) + piece.king
        board |= 1 << 128 * kind + 16 * y + (8 - x if mirrored else x)
    return board


def _distance(one: int, other: int) -> int:
    return max((one & ~other).bit_count(), (other & ~one).bit_count())

"""Keeps the candidates that are clear, that are new, and that a deep search confirms."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bonkcade.checkers import Move, Position
from bonkcade.core.practice.rows import Row
from tools.puzzles.checkers.checking import opened
from tools.puzzles.checkers.prospecting import games
from tools.puzzles.checkers.solving import Moves, Solver
from tools.puzzles.checkers.sorting import Collection, rating, theme
from tools.puzzles.schedule import RATINGS

LOOK, DEEP = 10_000, 50_000  # Nodes. Only what passes one meets the next.
MOST_QUIET_REPLIES = 2  # After more than this, the point is hard to see.
# Of the puzzles mined, in hundredths, so that the commonest don't crowd the rest out.
MOST_OF_A_THEME, MOST_OF_A_GRADE = 70, 70
GRADE = 200  # Points of rating.


class _Order:
    """Which puzzles are still wanted."""

    def __init__(self, rows: Sequence[Row], wanted: int) -> None:
        self._wanted, self._collection = wanted, Collection()
        self._themes, self._grades = Counter[str](), Counter[int]()
        for row in rows:
            self._collection.add(*opened(row))

    @property
    def is_filled(self) -> bool:
        return self._themes.total() >= self._wanted

    def wants(self, start: Position, line: Moves) -> bool:
        if not _is_clear(line) or self._collection.has_like(start, line):
            return False
        rated = rating(start, line)
        return (
            rated in RATINGS["checkers"]
            and 100 * self._themes[theme(start, line)] < MOST_OF_A_THEME * self._wanted
            and 100 * self._grades[rated // GRADE] < MOST_OF_A_GRADE * self._wanted
        )

    def add(self, row: Row) -> None:
        self._collection.add(*opened(row))
        self._themes[row.theme] += 1
        self._grades[row.rating // GRADE] += 1


def mine(rows: Sequence[Row], wanted: int, first_batch: int) -> Iterator[Row]:
    """None is like another, or like any of `rows`. A game gives each first move only once."""
    order = _Order(rows, wanted)
    for candidates in games(first_batch):
        tried = set[Move]()
        for candidate in candidates:
            start, glimpsed = opened(candidate)
            if glimpsed[0] not in tried and (line := _confirmed(order, start, glimpsed)):
                tried.add(glimpsed[0])
                row = replace(candidate, rating=rating(start, line), theme=theme(start, line))
                order.add(row := replace(row, lines=(tuple(map(str, line)),)))
                yield row
            if order.is_filled:
                return


def _confirmed(order: _Order, start: Position, line: Moves) -> Moves | None:
    """A deeper search may find a better defence, and so another line."""
    for nodes in (LOOK, DEEP):
        if not (order.wants(start, line) and (deeper := Solver(nodes).only_line(start))):
            return None
        line = deeper
    return line if order.wants(start, line) else None


def _is_clear(line: Moves) -> bool:
    return len(line) >= 3 and sum(not reply.captures for reply in line[1::2]) <= MOST_QUIET_REPLIES

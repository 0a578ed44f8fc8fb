"""Searches are generators that pause now and then, so that whoever runs them stays responsive."""

import gc
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
KeyT = TypeVar("KeyT")

Search: TypeAlias = Generator[None, None, T]

DECIDED = 500_000  # A score beyond this, either way, is a forced win.
A_PLY = 1000  # What a win loses for each ply that it takes.

NODES_PER_CLOCK_LOOK = 16
_SWAMPING_NODES = 1000  # Capture searches in real games take a few dozen, and seldom 300.


@dataclass(frozen=True)
class Verdict(Generic[T]):
    """A search's choice, and its score for the mover, in hundredths of a pawn or a man."""

    move: T
    score: int
    line: tuple[T, ...] = ()  # Best play, from `move` on, as far as the search is sure of it.


def win_in(plies: int) -> int:
    return 2 * DECIDED - plies * A_PLY


class BudgetSpentError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Budget:
    """When to stop. Nodes alone give the same answer on every device."""

    nodes: int | None = None
    out_of_time: Callable[[], bool] = lambda: False

    def is_spent(self, nodes: int) -> bool:
        return (self.nodes is not None and nodes >= self.nodes) or self.out_of_time()

    def check(self, nodes: int) -> None:
        if self.is_spent(nodes):
            raise BudgetSpentError


class Meter:
    """Counts a search's nodes, pauses it between slices, and stops it when its budget is spent.

    The search adds to `nodes`, and runs `checkpoint` whenever they have reached `due`. A call for
    every node would slow it down.

    A slice ends between two capture searches, since half of one is of no use, unless that would
    make it half as long again. The search stops at the end of the slice that spends its nodes.
    With `trim_last_slice`, that slice is shortened to fit the budget.
    """

    __slots__ = ("_budget", "_last", "_overdue", "_slice", "_slice_end", "due", "nodes", "swamped")

    def __init__(self, budget: Budget, slice_nodes: int, trim_last_slice: bool = False) -> None:
        self._budget = budget
        self._slice = slice_nodes
        self._last = budget.nodes if trim_last_slice else None
        self._slice_end = min(slice_nodes, budget.nodes or slice_nodes)
        self._overdue = slice_nodes * 3 // 2
        self.nodes = 0
        self.due = min(NODES_PER_CLOCK_LOOK, self._slice_end)
        self.swamped = False  # Whether captures have taken so many nodes that short cuts pay.

    def checkpoint(self, in_captures: bool = False) -> Search[None]:
        """Raises `BudgetSpentError`. The first look at the root's moves counts as captures."""
        nodes = self.nodes
        ending = nodes >= self._slice_end and not in_captures
        if ending:
            self._slice_end = min(nodes + self._slice, self._last or nodes + self._slice)
        if ending or nodes >= self._overdue:
            self._budget.check(nodes)
            self._overdue = nodes + self._slice * 3 // 2
            yield
        if self._budget.out_of_time():
            raise BudgetSpentError
        self.swamped |= nodes >= self._slice_end + _SWAMPING_NODES
        self.due = min(nodes + NODES_PER_CLOCK_LOOK, self._slice_end, self._overdue)

    def rate_each(self, moves: Iterable[KeyT], rate: Callable[[KeyT], T]) -> Search[dict[KeyT, T]]:
        """Rates the moves in turn, at a node each, as far as the budget goes. Always the first."""
        ratings: dict[KeyT, T] = {}
        try:
            for move in moves:
                if self.nodes >= self.due and ratings:
                    yield from self.checkpoint(in_captures=True)
                self.nodes += 1
                ratings[move] = rate(move)
        except BudgetSpentError:
            pass
        return ratings


def finish(search: Search[T]) -> T:
    """Run a search to its end without pausing.

    The cycle collector is off meanwhile: one full collection can outlast a short deadline.
    """
    collecting = gc.isenabled()
    gc.disable()
    try:
        while True:
            next(search)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        if collecting:
            gc.enable()


@dataclass
class Task(Generic[KeyT, T]):
    """One search at a time, under a key that names what it is for. A new key drops the old one."""

    _key: KeyT | None = None
    _search: Search[T] | None = None
    _result: T | None = None

    def result_for(self, key: KeyT) -> T | None:
        return self._result if key == self._key else None

    def advance(self, key: KeyT, start: Callable[[], Search[T]]) -> None:
        """Run one slice, first calling `start` if the key is new."""
        if key != self._key:
            self._key, self._search, self._result = key, start(), None
        try:
            if self._search:
                next(self._search)
        except StopIteration as done:
            self._search, self._result = None, done.value

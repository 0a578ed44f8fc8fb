"""Searches are generators that pause now and then, so that whoever runs them stays responsive."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
KeyT = TypeVar("KeyT")

Search: TypeAlias = Generator[None, None, T]

DECIDED = 500_000  # A score beyond this, either way, is a forced win.


@dataclass(frozen=True)
class Verdict(Generic[T]):
    """A search's choice, and its score for the mover, in hundredths of a pawn or a man."""

    move: T
    score: int


class BudgetSpentError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Budget:
    """When to stop. Nodes alone give the same answer on every device."""

    nodes: int | None = None
    out_of_time: Callable[[], bool] = lambda: False

    def check(self, nodes: int) -> None:
        if (self.nodes is not None and nodes >= self.nodes) or self.out_of_time():
            raise BudgetSpentError


def finish(search: Search[T]) -> T:
    """Run a search to its end without pausing."""
    while True:
        try:
            next(search)
        except StopIteration as done:
            result: T = done.value
            return result


class Task(Generic[KeyT, T]):
    """One search at a time, under a key that names what it is for. A new key drops the old one."""

    def __init__(self) -> None:
        self._key: KeyT | None = None
        self._search: Search[T] | None = None
        self._result: T | None = None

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

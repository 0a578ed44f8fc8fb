"""Searches are generators that pause now and then, so that whoever runs them stays responsive."""

import gc
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
KeyT = TypeVar("KeyT")

Search: TypeAlias = Generator[None, None, T]

DECIDED = 500_000  # A score beyond this, either way, is a forced win.
A_PLY = 1000  # What a win loses for each ply that it takes.


@dataclass(frozen=True)
class Verdict(Generic[T]):
    """A search's choice, and its score for the mover, in hundredths of a pawn or a man."""

    move: T
    score: int
    line: tuple[T, ...] = ()  # Best play, from `move` on, as far as the search is sure of it.


def win_in(plies: int) -> int:
    return 2 * DECIDED - plies * A_PLY


@dataclass(frozen=True, slots=True)
class Budget:
    """When to stop. Nodes alone give the same answer on every device."""

    nodes: int | None = None
    out_of_time: Callable[[], bool] = lambda: False

    def is_spent(self, nodes: int) -> bool:
        return (self.nodes is not None and nodes >= self.nodes) or self.out_of_time()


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

"""Hands a searcher on from one move of a game to the next, with all that it has learned."""

from collections.abc import Container
from typing import Generic, TypeVar

T = TypeVar("T")


class Relay(Generic[T]):
    """Only for searches that time alone limits. One on a node budget has to be repeatable."""

    def __init__(self) -> None:
        self._last: dict[None, tuple[object, T]] = {}  # Two threads can't both pop it.

    def take(self, history: Container[object]) -> T | None:
        """The last one that was left, if it was left at one of these positions."""
        position, searcher = self._last.pop(None, (None, None))
        return searcher if position in history else None

    def leave(self, position: object, searcher: T) -> None:
        self._last[None] = position, searcher

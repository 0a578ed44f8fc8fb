"""Hands a searcher on from one move of a game to the next, with all that it has learned."""

from collections.abc import Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class Relay(Generic[T]):
    """Only for searches that time alone limits. One on a node budget has to be repeatable."""

    def __init__(self) -> None:
        self._last: dict[None, tuple[object, T]] = {}  # Two threads can't both pop it.

    def take(self, history: Sequence[object]) -> T | None:
        """The last one that was left, if it was left at one of the mover's own turns.

        `history` is the positions before the present one.
        """
        position, searcher = self._last.pop(None, (None, None))
        return searcher if position in history[-2::-2] else None

    def leave(self, position: object, searcher: T) -> None:
        self._last[None] = position, searcher

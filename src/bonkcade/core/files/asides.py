"""The comments and variations that are lifted out of a game's text, and where each one stood."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from bonkcade.core.files.spelling import plain, unmarked


class Piece(IntEnum):
    COMMENT = 0
    OPEN = 1
    TEXT = 2  # Inside a variation.
    CLOSE = 3


class Comment(NamedTuple):
    at: int  # In the text of the line that it was lifted from.
    text: str


class Variation(NamedTuple):
    """Whatever was in round brackets, so it may be only words."""

    at: int
    source: str
    span: slice  # Not a copy, which each variation around this one would hold too.
    movetext: str  # Without its own asides.
    asides: "list[Comment | Variation]"

    @property
    def text(self) -> str:
        return self.source[self.span]


class Asides:
    """Only their places are kept, as a file may have a million and few are ever asked for."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._rows = array("i")

    def __len__(self) -> int:
        return len(self._rows) // 4

    def add(self, piece: Piece, at: int, start: int, end: int) -> None:
        """`at` is a place in the movetext. `start` and `end` are in the source."""
        self._rows.extend((piece, at, start, end))

    def clear(self) -> None:
        del self._rows[:]

    def between(self, first: int, last: int, origin: int) -> list[Comment | Variation]:
        """Those from one place in the movetext up to another, now measured from `origin`."""
        begin, end = (
            bisect_left(range(len(self)), at, key=lambda row: self._rows[4 * row + 1])
            for at in (first, last)
        )
        rows = (self._rows[4 * row : 4 * row + 4] for row in range(begin, end))
        asides = ((at, self._aside(piece, start, stop, rows)) for piece, at, start, stop in rows)
        return [aside._replace(at=at - origin) for at, aside in asides if aside]

    def _aside(
        self, piece: int, start: int, end: int, rows: "Iterator[array[int]]"
    ) -> Comment | Variation | None:
        """A variation takes its own rows. One that is never closed gives None."""
        if piece == Piece.COMMENT:
            return Comment(0, self._source[start:end])
        parts: list[str] = []
        asides: list[Comment | Variation] = []
        length = 0
        for inner, _, begin, stop in rows:
            if inner == Piece.CLOSE:
                return Variation(0, self._source, slice(start, stop), "".join(parts), asides)
            if inner == Piece.TEXT:
                parts.append(f"{unmarked(plain(self._source[begin:stop]))} ")
                length += len(parts[-1])
            elif aside := self._aside(inner, begin, stop, rows):
                asides.append(aside._replace(at=length))
        return None

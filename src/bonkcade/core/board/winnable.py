"""Whether any legal moves could still win. If none could, a flag is a draw."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from typing import TypeVar

PositionT = TypeVar("PositionT", bound=Hashable)


class Prospect(Enum):
    """What one position shows of a player's chances, with no search."""

    COULD_WIN = auto()
    CANT_WIN = auto()
    OPEN = auto()


def is_winnable(
    start: PositionT,
    prospect: Callable[[PositionT], Prospect],
    following: Callable[[PositionT], Iterable[PositionT]],
    most_positions: int,
) -> bool:
    """False only if every line from `start` has been followed to where it can't be won.

    A server and its pages each judge a flag for themselves, so the bound is a count, not a time.
    """
    seen, waiting = {start}, deque([start])
    while waiting:
        position = waiting.popleft()
        found = prospect(position)
        if found is Prospect.COULD_WIN or len(seen) > most_positions:
            return True
        if found is Prospect.OPEN:
            new = [each for each in following(position) if each not in seen]
            seen.update(new)
            waiting += new
    return False

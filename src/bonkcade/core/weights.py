"""Evaluation weights. Each is a middlegame value and an endgame value, packed in one number.

An evaluation only adds weights up, and blends the sum at the end. That makes it quick, and it
lets `tools/fitting` learn which terms a position has by handing it weights of its own.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, TypeVar

from bonkcade.core import loader

KeyT = TypeVar("KeyT")
T = TypeVar("T")

Weights: TypeAlias = Callable[[str], int]

PHASES = 24  # The opening's phase. A bare ending's is 0.

BITS = 20  # For each value.
_HALF = 1 << BITS - 1


def read_table(file: str) -> dict[str, list[int]]:
    """Each term's values, from rows such as `knight: 282 263`."""
    named = (row.split(": ") for row in loader.rows(file))
    return {term: [*map(int, values.split())] for term, values in named}


def packed(table: Mapping[str, Sequence[int]]) -> Weights:
    """A term that the table lacks is worth nothing."""
    weights = {name: (middle << BITS) + end for name, (middle, end) in table.items()}
    return lambda name: weights.get(name, 0)


def blend(total: int, phase: int) -> int:
    middle = total + _HALF >> BITS
    return (middle * phase + (total - (middle << BITS)) * (PHASES - phase)) // PHASES


class Memo(dict[KeyT, T]):
    """Works a value out when it is first asked for. A hit is much quicker than `lru_cache`'s."""

    def __init__(self, work_out: Callable[[KeyT], T], most: int) -> None:
        self._work_out, self._most = work_out, most

    def __missing__(self, key: KeyT) -> T:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._work_out(key)
        return value

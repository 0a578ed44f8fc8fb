"""Seeded randomness that is the same on every Python."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from bonkcade.core.text import _

T = TypeVar("T")

MAX_SEED_DIGITS = 20

_MASK = 2**64 - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


@dataclass(frozen=True, slots=True)
class Rng:
    """An immutable SplitMix64 generator.

    Drawing doesn't advance it. Each decision takes its own `fork`, so a saved seed and a move
    number are enough to repeat that decision.
    """

    seed: int

    def fork(self, index: int) -> "Rng":
        """An independent generator for each index."""
        return Rng(_mix(self.seed + index * _GOLDEN_GAMMA))

    def pick(self, options: Sequence[T]) -> T:
        return options[_mix(self.seed) % len(options)]

    def chance(self, percent: int) -> bool:
        return self.pick(range(100)) < percent

    def shuffled(self, items: Sequence[T]) -> list[T]:
        order = sorted(range(len(items)), key=lambda index: self.fork(index).seed)
        return [items[index] for index in order]


def parse_seed(text: str) -> int:
    digits = text.strip().removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= MAX_SEED_DIGITS):
        raise ValueError(_("a seed is a whole number of at most {n} digits", n=MAX_SEED_DIGITS))
    return int(text)


def _mix(value: int) -> int:
    value = (value + _GOLDEN_GAMMA) & _MASK
    value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ value >> 27) * 0x94D049BB133111EB) & _MASK
    return value ^ value >> 31

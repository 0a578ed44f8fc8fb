"""A kernel's whole state is in arrays of a fixed size, which start as zeros."""

from array import array
from typing import TypeAlias

Bits: TypeAlias = int  # 64 of them, unsigned. `1 << 40` overflows an `int`, so use `BIT[40]`.

BIT = tuple(1 << place for place in range(64))
ALL_BITS = 2**64 - 1


def int8s(count: int) -> "array[int]":
    return array("b", [0]) * count


def int16s(count: int) -> "array[int]":
    return array("h", [0]) * count


def int32s(count: int) -> "array[int]":
    return array("i", [0]) * count


def bit_sets(count: int) -> "array[Bits]":
    return array("Q", [0]) * count


def lowest(bits: Bits) -> int:
    """The place of the lowest bit that is set."""
    return (~bits & bits - 1).bit_count()


def scrambled(bits: Bits) -> Bits:
    """SplitMix64's output function, for making keys."""
    bits = (bits + 1) * 0x9E3779B97F4A7C15 & ALL_BITS
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & ALL_BITS
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & ALL_BITS
    return bits ^ bits >> 31

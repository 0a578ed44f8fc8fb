"""The words of chess: sides, pieces, squares and moves."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

Square: TypeAlias = int  # 0 is a1, 7 is h1 and 63 is h8.

FILES = "abcdefgh"
SQUARE_NAMES = tuple(f"{file}{rank}" for rank in range(1, 9) for file in FILES)


class Rules(StrEnum):
    GOOFY = "goofy"
    CLASSIC = "classic"


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def other(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE


class Kind(StrEnum):
    PAWN = "pawn"
    KNIGHT = "knight"
    BISHOP = "bishop"
    ROOK = "rook"
    QUEEN = "queen"
    KING = "king"
    TINY_KING = "tiny_king"  # A promoted pawn, under Goofy rules.

    @property
    def letter(self) -> str:
        return "N" if self is Kind.KNIGHT else "K" if self is Kind.TINY_KING else self.name[0]


@dataclass(frozen=True, slots=True)
class Piece:
    side: Side
    kind: Kind


@dataclass(frozen=True, slots=True)
class Move:
    """Castling is the king's two-square move. As text it is UCI: `e2e4`, `e7e8q`."""

    origin: Square
    target: Square
    promotion: Kind | None = None

    def __str__(self) -> str:
        promotion = self.promotion.letter.lower() if self.promotion else ""
        return SQUARE_NAMES[self.origin] + SQUARE_NAMES[self.target] + promotion


def is_light(square: Square) -> bool:
    return (square + square // 8) % 2 == 1


def parse_rules(text: str) -> Rules:
    for rules in Rules:
        if rules == text.strip().lower():
            return rules
    raise ValueError(f"the rules are {' or '.join(Rules)}, not {text[:20]!r}")

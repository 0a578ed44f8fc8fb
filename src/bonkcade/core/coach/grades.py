"""What the coach can make of a move."""

from enum import StrEnum


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Praise(StrEnum):
    SACRIFICE = "sacrifice"
    ONLY_MOVE = "only_move"

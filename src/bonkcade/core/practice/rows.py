"""A puzzle as a line of its game's table, and which of them a day gets.

A day that has passed keeps its puzzle. So a row never changes its `day`, and the rows that are
`DRAWN` never change their number or their order.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.core.rng import Rng

Line: TypeAlias = tuple[str, ...]  # Both sides' moves.

DRAWN = "*"  # Before a row's day, it marks the puzzles that a day with none of its own draws from.
NO_DAY = "-"


@dataclass(frozen=True, slots=True)
class Row:
    rating: int
    id: str
    theme: str
    fen: str
    lead_in: str
    lines: tuple[Line, ...]  # The solution, and then any others that are as good.
    day: int | None = None  # On which it is the daily puzzle.
    is_drawn: bool = False


def parse_row(text: str) -> Row:
    rating, name, when, theme, moves, fen = text.split(" ", 5)
    lead_in, _, answers = moves.partition(",")
    lines = tuple(tuple(line.split(",")) for line in answers.split(";"))
    day = None if when.endswith(NO_DAY) else int(when.removeprefix(DRAWN))
    return Row(int(rating), name, theme, fen, lead_in, lines, day, when.startswith(DRAWN))


def write_row(row: Row) -> str:
    when = f"{DRAWN if row.is_drawn else ''}{row.day or NO_DAY}"
    answers = ";".join(",".join(line) for line in row.lines)
    return f"{row.rating} {row.id} {when} {row.theme} {row.lead_in},{answers} {row.fen}"


def daily_row(rows: Sequence[str], day: int) -> str:
    whens = [(row.split(" ", 3)[2], row) for row in rows]
    own = [row for when, row in whens if when.removeprefix(DRAWN) == str(day)]
    return Rng(day).pick(own or [row for when, row in whens if when.startswith(DRAWN)])

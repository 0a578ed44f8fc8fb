"""A game's puzzles, as its data file."""

from collections.abc import Iterable
from pathlib import Path

from bonkcade.core import loader
from bonkcade.core.practice.rows import Row, parse_row, write_row


def read_table(game: str) -> list[Row]:
    return [parse_row(text) for text in loader.rows(_name(game))]


def write_table(game: str, rows: Iterable[Row]) -> None:
    """The file keeps its comments."""
    path = Path(loader.path(_name(game)))
    comments = [line for line in path.read_text("utf-8").splitlines() if line.startswith("#")]
    ordered = sorted(rows, key=lambda row: (row.rating, row.id))
    path.write_text("\n".join([*comments, *map(write_row, ordered), ""]), "utf-8")


def _name(game: str) -> str:
    return f"{game}/practice/puzzles.txt"

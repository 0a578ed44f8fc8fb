"""A game's puzzles, as its data file."""

from collections.abc import Iterable
from pathlib import Path

from bonkcade.core import loader

_ABOUT = "# A row has a rating, an id, a theme, the moves from the other side's on, and a FEN."


def write_table(game: str, heading: str, rows: Iterable[str]) -> None:
    ordered = sorted(rows, key=lambda row: (int(row.split()[0]), row))
    text = "\n".join([f"# {heading}", _ABOUT, *ordered, ""])
    Path(loader.path(f"{game}/practice/puzzles.txt")).write_text(text, "utf-8")

"""A game's puzzles, as a module."""

from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "src/bonkcade"


def write_table(game: str, heading: str, rows: Iterable[str]) -> None:
    ordered = "".join(
        f"{row}\n" for row in sorted(rows, key=lambda row: (int(row.split()[0]), row))
    )
    about = "A row has a rating, an id, a theme, the moves from the other side's on, and a FEN."
    source = f'"""{heading}\n\n{about}\n"""\n\n# ruff: noqa: E501\nROWS = """\\\n{ordered}"""\n'
    (PACKAGE / game / "practice/puzzles_table.py").write_text(source, "utf-8")

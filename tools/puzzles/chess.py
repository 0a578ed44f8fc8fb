"""Writes chess's puzzles, from rows of the Lichess puzzle database (CC0).

Usage: python -m tools.puzzles.chess PUZZLES.csv
"""

import csv
import sys
from pathlib import Path

from bonkcade.gambit.practice.syllabus import THEMES
from tools.puzzles.table import write_table

HARDEST = 2400  # Few of our players will need more, and every puzzle is a download.


def row(puzzle: dict[str, str]) -> str:
    theme = next(each for each in THEMES if each in (*puzzle["Themes"].split(), "other"))
    moves, fen = puzzle["Moves"].replace(" ", ","), puzzle["FEN"].rsplit(" ", 2)[0]
    return f"{puzzle['Rating']} {puzzle['PuzzleId']} {theme} {moves} {fen}"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with Path(sys.argv[1]).open(encoding="utf-8", newline="") as file:
        rows = [row(each) for each in csv.DictReader(file) if int(each["Rating"]) <= HARDEST]
    write_table(
        "gambit", "Puzzles from Lichess (CC0). Written by `python -m tools.puzzles.chess`.", rows
    )

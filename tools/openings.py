"""Writes the names of chess openings, from the table in lichess-org/chess-openings (CC0).

Usage: python -m tools.openings TABLE.tsv, where the table has the columns `name` and `pgn`.
"""

import csv
import sys
from collections.abc import Iterable
from pathlib import Path

import chess

from bonkcade.core import loader
from bonkcade.gambit.rules.openings import OPENINGS

_HEADER = """\
# Named openings, from Lichess (CC0). Written by `python -m tools.openings`.
# A row of the first half holds the number of plies that it shares with the row above, and its
# further plies in UCI. The same row of the second half names it. They compress better apart.
"""


def file_text(openings: Iterable[tuple[str, str]]) -> str:
    """Each opening is its name and its moves in PGN."""
    lines, names = "", ""
    above: list[str] = []
    for moves, name in sorted((_in_uci(pgn), name) for name, pgn in openings):
        shared = max(count for count in range(len(above) + 1) if moves[:count] == above[:count])
        lines += f"{shared} {''.join(moves[shared:])}\n"
        names += f"{name}\n"
        above = moves
    return _HEADER + lines + names


def _in_uci(pgn: str) -> list[str]:
    board = chess.Board()
    return [board.push_san(word).uci() for word in pgn.split() if not word.endswith(".")]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with Path(sys.argv[1]).open(encoding="utf-8", newline="") as file:
        named = [(row["name"], row["pgn"]) for row in csv.DictReader(file, delimiter="\t")]
    Path(loader.path(OPENINGS)).write_text(file_text(named), "utf-8")

"""The share of Lichess's puzzles that `best_move` solves, by rating.

Every move of the solution must be right, though any mate will do.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

from bench.report import print_table
from bonkcade.core.rng import Rng
from bonkcade.gambit import Position, best_move

BAND = 400
TARGET = "98%"


def solves(puzzle: dict[str, str], seconds: float) -> bool:
    """The first of its moves is the other side's."""
    moves, history = puzzle["Moves"].split(), [Position.from_fen(puzzle["FEN"])]
    for theirs, wanted in zip(moves[::2], moves[1::2], strict=True):
        position = history[-1].play(theirs)
        after = position.play(move := best_move(position, seconds=seconds, history=history))
        if str(move) != wanted:
            return after.is_check() and not after.legal_moves()
        history += [position, after]
    return True


def tally(name: str, results: list[bool], target: str = "") -> list[object]:
    return [name, len(results), sum(results), f"{sum(results) / len(results):.1%}", target]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=Path, help="rows of the Lichess puzzle database")
    parser.add_argument("--sample", type=int, default=500, help="how many puzzles")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each move")
    arguments = parser.parse_args()
    with arguments.csv.open(encoding="utf-8", newline="") as file:
        puzzles = Rng(arguments.seed).shuffled(list(csv.DictReader(file)))[: arguments.sample]
    best_move(Position.start(), seconds=arguments.seconds)  # The first search loads the engine.
    bands, missed = defaultdict[int, list[bool]](list), []
    for puzzle in puzzles:
        solved = solves(puzzle, arguments.seconds)
        bands[int(puzzle["Rating"]) // BAND * BAND].append(solved)
        missed += [] if solved else [puzzle["PuzzleId"]]
    rows = [tally(f"{low} to {low + BAND - 1}", bands[low]) for low in sorted(bands)]
    total = tally("All", [solved for band in bands.values() for solved in band], TARGET)
    print_table(("Rating", "Puzzles", "Solved", "Share", "Target"), [*rows, total])
    print("\nMissed:", " ".join(missed) or "none")


if __name__ == "__main__":
    main()

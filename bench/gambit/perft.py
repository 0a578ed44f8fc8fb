"""Counts every line of Classic moves to the published depth, by the rules and by the engine."""

import json
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from bonkcade.gambit import Position
from bonkcade.gambit.bot import search
from bonkcade.gambit.rules.board import Board, after
from bonkcade.gambit.rules.variants import legal_steps

COUNTS = Path(__file__).parents[2] / "tests/samples/chess-move-counts.json"


def count_lines(board: Board, counts: list[int], ply: int = 0) -> None:
    """Adds the lines of each length to `counts`."""
    steps = legal_steps(board)
    counts[ply] += len(steps)
    for step in steps if ply + 1 < len(counts) else ():
        count_lines(after(board, step), counts, ply + 1)


def measure(case: dict[str, Any]) -> list[int]:
    """The rules' counts, unless the engine's are wrong."""
    board, counts = Position.from_fen(case["fen"]).board, [0] * len(case["perft"])
    count_lines(board, counts)
    compiled = [search.count_lines(board, depth) for depth in range(1, len(counts) + 1)]
    return counts if compiled == case["perft"] else compiled


if __name__ == "__main__":
    cases, began = json.loads(COUNTS.read_text("utf-8")), time.perf_counter()
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(measure, cases))
    wrong = [(case, got) for case, got in zip(cases, results, strict=True) if got != case["perft"]]
    for case, got in wrong:
        print(f"{case['fen']}: counted {got}, not {case['perft']}")
    total, seconds = sum(map(sum, results)), time.perf_counter() - began
    print(f"{len(cases) - len(wrong)} of {len(cases)} agree: {total:,} lines in {seconds:.0f} s.")
    sys.exit(bool(wrong))

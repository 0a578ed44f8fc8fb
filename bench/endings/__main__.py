"""Plays each ending from random positions within three moves of its longest win."""

import argparse
import statistics
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from chess import QUEEN, ROOK

from bench.endings import checkers, chess
from bench.report import print_table

GAMES = 12
ENDINGS: dict[str, Callable[[int], tuple[int, int | None]]] = {
    "Queen against king": partial(chess.play, QUEEN),
    "Rook against king": partial(chess.play, ROOK),
    "Checkers: two kings against one": checkers.play,
}


def measure(name: str) -> list[object]:
    with ProcessPoolExecutor() as pool:
        fewest, taken = zip(*pool.map(ENDINGS[name], range(GAMES)), strict=True)
    wins = [moves for moves in taken if moves]
    spreads = (
        f"{statistics.mean(each):.1f}; {max(each)}" if each else "" for each in (wins, fewest)
    )
    return [name, len(wins), *spreads]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the endings whose names hold this word")
    word = parser.parse_args().only.lower()
    header = ["Ending", f"Won, of {GAMES}", "Master's moves: mean; most", "Perfect play's"]
    print_table(header, (measure(name) for name in ENDINGS if word in name.lower()))

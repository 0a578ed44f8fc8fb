"""How fast each Master searches a middlegame, in both Pythons."""

import statistics
from collections.abc import Iterator

from bench.probes import MIDDLEGAMES
from bench.pythons import both_pythons
from bench.report import print_table

NODES = 1_000_000
RUNS = 5


def rows() -> Iterator[list[object]]:
    for python, call in both_pythons():
        for game in MIDDLEGAMES:
            _warming_up, *runs = (call("time_search", game, NODES) for _ in range(RUNS + 1))
            wholes, slices = zip(*runs, strict=True)
            speed = round(NODES / statistics.median(wholes), -3)
            yield [game.title(), python, f"{speed:,.0f}", f"{1000 * max(slices):.0f}"]


if __name__ == "__main__":
    print_table(["Master", "Python", "Nodes a second", "Longest slice, ms"], rows())

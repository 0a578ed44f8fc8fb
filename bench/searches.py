"""How fast each Master searches a middlegame in both Pythons, against the interpreted search."""

import statistics
from collections.abc import Iterator, Sequence

from bench.matches.install import source_of
from bench.pythons import both_pythons
from bench.report import print_table

INTERPRETED, INTERPRETED_NODES = "6c79773", 20_000  # The last release with no compiled search.
NODES = 1_000_000
RUNS = 5
TARGET = 30


def rows() -> Iterator[list[object]]:
    """The searches take turns, so that a change in the machine's speed hits them all."""
    release = source_of(INTERPRETED)
    for python, call in both_pythons(lent=release):
        call("load_release", str(release))
        rounds = [
            (
                call("time_search", "checkers", NODES),
                call("time_search", "chess", NODES),
                call("time_release", INTERPRETED_NODES),
            )
            for _ in range(RUNS + 1)
        ]
        checkers, chess, interpreted = zip(*rounds[1:], strict=True)  # The first warms up.
        ratio = f"{_speed(chess, NODES) / _speed(interpreted, INTERPRETED_NODES):.0f}×"
        target = f"{TARGET}×" if python == "Browser" else ""
        yield ["Checkers", python, *_figures(checkers, NODES), "", ""]
        yield ["Chess", python, *_figures(chess, NODES), ratio, target]
        yield [f"Chess in {INTERPRETED}", python, *_figures(interpreted, INTERPRETED_NODES), "", ""]


def _speed(runs: Sequence[tuple[float, float]], nodes: int) -> float:
    return nodes / statistics.median(seconds for seconds, _ in runs)


def _figures(runs: Sequence[tuple[float, float]], nodes: int) -> tuple[str, str]:
    longest = max(slice_seconds for _, slice_seconds in runs)
    return f"{round(_speed(runs, nodes), -3):,.0f}", f"{1000 * longest:.0f}"


if __name__ == "__main__":
    header = ["Master", "Python", "Nodes a second", "Longest slice, ms", "Times as fast", "Target"]
    print_table(header, rows())

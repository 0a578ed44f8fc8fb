"""Scores and tables."""

import argparse
import statistics
from collections.abc import Callable, Iterable, Sequence

MATCH_HEADER = ("Pairing", "Won", "Drawn", "Lost", "Score", "Target")


def points(winner: str | None, side: str) -> float:
    return 0.5 if winner is None else float(winner == side)


def match_row(pairing: str, scores: Sequence[float], target: str) -> list[object]:
    """`scores` are the first player's points in each game."""
    tally = [scores.count(result) for result in (1, 0.5, 0)]
    return [pairing, *tally, mean_and_margin(scores), target]


def mean_and_margin(values: Sequence[float]) -> str:
    """The mean as a percentage, with its 95% confidence interval."""
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{100 * statistics.mean(values):.1f}% ± {100 * margin:.1f}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("|", " | ".join(header), "|")
    print("|" + "---|" * len(header))
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)


def print_chosen_tables(description: str | None, *tables: Callable[[int], None]) -> None:
    """Reads the command line. Each table is given the number of games to play in a pairing."""
    by_name = {table.__name__: table for table in tables}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--tables", nargs="+", choices=by_name, default=list(by_name))
    arguments = parser.parse_args()
    for name in arguments.tables:
        by_name[name](arguments.games)
        print()

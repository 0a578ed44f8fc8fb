"""Scores and tables."""

import statistics
from collections.abc import Iterable, Sequence

from bonkcade.checkers import Side
from bonkcade.checkers.rules.outcome import Outcome


def points(outcome: Outcome, side: Side) -> float:
    return 0.5 if outcome.winner is None else float(outcome.winner is side)


def mean_and_margin(values: Sequence[float]) -> str:
    """The mean as a percentage, with its 95% confidence interval."""
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{100 * statistics.mean(values):.1f}% ± {100 * margin:.1f}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("|", " | ".join(header), "|")
    print("|" + "---|" * len(header))
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)

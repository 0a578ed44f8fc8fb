"""Scores and tables."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor

MATCH_HEADER = ("Pairing", "Won", "Drawn", "Lost", "Score", "Target")


def points(winner: str | None, side: str) -> float:
    return 0.5 if winner is None else float(winner == side)


def match_row(pairing: str, play: Callable[[int], float], games: int, target: str) -> list[object]:
    """`play` gives the first player's points in the game with a seed."""
    with ProcessPoolExecutor() as pool:
        scores = list(pool.map(play, range(games)))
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

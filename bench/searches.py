"""How fast each Master searches a middlegame, and where the time goes, in both Pythons."""

import statistics
from collections.abc import Iterator

from bench.pythons import both_pythons
from bench.report import print_table
from bonkcade.checkers.tokens.tuning import MASTER_NODES
from bonkcade.gambit.bot.levels import STYLES, Level

NODES = {"checkers": MASTER_NODES, "chess": STYLES[Level.MASTER].nodes}
RUNS = 5


def rows() -> Iterator[list[object]]:
    for python, call in both_pythons():
        for game, nodes in NODES.items():
            runs = [call("time_search", game, nodes) for _ in range(RUNS + 1)][1:]  # One warms up.
            speed = nodes / statistics.median(seconds for seconds, _ in runs)
            longest = 1000 * max(slice_seconds for _, slice_seconds in runs)
            hot = (f"{name} {share:.0%}" for name, share in call("profile_search", game, nodes)[:4])
            yield [
                game.title(),
                python,
                f"{round(speed, -3):,.0f}",
                f"{longest:.0f}",
                ", ".join(hot),
            ]


if __name__ == "__main__":
    print_table(["Master", "Python", "Nodes a second", "Longest slice, ms", "Own time"], rows())

"""How long the bots take on crowded boards, against the time that `best_move` is given."""

import argparse
import gc
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from bench.crowded import crowded_checkers, crowded_chess
from bench.report import print_table
from bonkcade import checkers, gambit
from bonkcade.checkers.bot import levels as checkers_levels
from bonkcade.checkers.bot.player import decide
from bonkcade.checkers.bot.search import Searcher
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.engine.thinking import LONGEST_SLICE
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, Search
from bonkcade.gambit.bot import levels as chess_levels

SECONDS = (0, 0.01, 0.05, 0.2)
TARGET = 1.5
LONG_SEARCH = 15 * LONGEST_SLICE  # Nodes. Its slices grow to their full length.

# All but the first of each game's were found by hill-climbing: on the nodes of the first pass, the
# number of moves and replies, the time between looks at the clock, and the longest slice.
WORST_CHECKERS = (
    "B:WK9-12,K17-20,K25-27:BK1-4,K13-16,K29-32",
    "B:WK1,K7,K9-12,K14,K17,K25,K27,K28:BK2,K3,K8,K13,K15,K16,K18,K21,K22,K24,K31,K32",
    "B:WK4,K10-14,K16,K17,K20,K24,K30,K31:BK2,K6-9,K15,K18,K19,K25,K26,K28,K29",
    "W:WK2,K4,K5,K7,K13,K29:BK9-11,K17-19,K25-28",
    "W:WK6-8,K14-16,K22-24,K30-32:BK1-3,K13,K17,K20,K21,K29",
    "W:WK2,K5-9,K15,K18,K19,K26,K28,K29:BK4,K10-14,K16,K17,K20,K24,K30,K32",
)
WORST_CHESS = (
    ("rqqqkqqr/qqq2qqq/8/8/8/8/QQQ2QQQ/RQQQKQQR", "goofy"),
    ("7R/N2Q1q1Q/bQK3Q1/4Q3/Q6Q/5Q2/np1Q4/kBQn2B1", "goofy"),
    ("Q1QQQq2/1Q4Q1/1q1qq1Q1/Qq1qQqQq/q1qq3Q/7q/n1Q1Q1q1/2QQK2k", "goofy"),
    ("Q1QQ4/1Q2q2P/1qq1q1Q1/1q2QqQq/2Qq3Q/k~q1q3q/q1Q1QQq1/qQQ1K2k", "goofy"),
    ("1R1NK1QQ/4b1q1/R3q1qr/QQ1Q4/5n2/qq2Qq1k/r1BQ1q2/nqQQ3N", "classic"),
    ("1q1NK1QQ/4bnq1/R2qq2r/1Q1Q4/Q2q2k1/1q1rQq1N/1RBQ1q2/1qQQ2n1", "classic"),
)


def worst_times(calls: Iterable[Callable[[], object]]) -> str:
    """The longest call by the wall clock and the longest in processor time, in milliseconds."""
    walls, processors = [], []
    for call in calls:
        wall, processor = time.perf_counter(), time.process_time()
        call()
        walls.append(time.perf_counter() - wall)
        processors.append(time.process_time() - processor)
    return f"{1000 * max(walls):.0f}; {1000 * max(processors):.0f}"


def longest_slice(searches: Iterable[Search[Any]]) -> str:
    """As for `worst_times`."""
    longest = [0.0, 0.0]
    for search in searches:
        gc.disable()  # As the page's worker does during a search.
        stamps = [_stamp(), *(_stamp() for _ in search), _stamp()]
        gc.enable()
        for clock, times in enumerate(zip(*stamps, strict=True)):
            longest[clock] = max(longest[clock], *(end - start for start, end in pairwise(times)))
    return "; ".join(f"{1000 * seconds:.0f}" for seconds in longest)


def _stamp() -> tuple[float, float]:
    return time.perf_counter(), time.process_time()


def _deadlines(best_move: Callable[..., object], boards: Sequence[Any], level: str) -> list[str]:
    return [
        worst_times(partial(best_move, at, level, seconds, (), n) for n, at in enumerate(boards))
        for seconds in SECONDS
    ]


def checkers_rows(count: int) -> Iterator[list[object]]:
    boards = [*map(checkers.Position.from_fen, WORST_CHECKERS)]
    boards += map(crowded_checkers, range(count))
    untimed = [""] * len(SECONDS)
    for level in Level:
        matches = (TokenGame(Game.begin(at), Rng(0), level=level, black_bank=4) for at in boards)
        times = _deadlines(checkers.best_move, boards, level)
        yield [f"Checkers: {level.title()}", *times, longest_slice(map(decide, matches))]
    judged = (checkers_levels.judge([at], extra) for at in boards for extra in (0, 3))
    yield ["Checkers: judge", *untimed, longest_slice(judged)]
    weighed = (
        Searcher().weigh([at], dict.fromkeys(at.legal_moves(), 0), Budget(LONG_SEARCH))
        for at in boards
    )
    yield ["Checkers: Full strength, and the review", *untimed, longest_slice(weighed)]


def chess_rows(count: int) -> Iterator[list[object]]:
    boards = [gambit.Position.from_fen(*each) for each in WORST_CHESS]
    boards += map(crowded_chess, range(count))
    for level, style in chess_levels.STYLES.items():
        searches = (
            chess_levels.choose_move(level, at, (), Rng(seed), Budget(style.nodes))
            for seed, at in enumerate(boards)
        )
        times = _deadlines(gambit.best_move, boards, level)
        yield [f"Chess: {level.title()}", *times, longest_slice(searches)]
    weighed = (chess_levels.weigh(at, (), Budget(LONG_SEARCH)) for at in boards)
    yield ["Chess: Full strength, and the review", *[""] * len(SECONDS), longest_slice(weighed)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=24, help="random ones, for each game")
    count = parser.parse_args().boards
    print(f"The worst, in ms: wall clock; processor. The target is {TARGET} times the time given.")
    header = ["Search", *(f"Given {1000 * seconds:.0f}" for seconds in SECONDS), "Longest slice"]
    print_table(header, (row for rows in (checkers_rows, chess_rows) for row in rows(count)))

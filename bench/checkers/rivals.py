"""The rivals: each against the one below, their styles, and their endings.

It also places Easy, Normal and Hard among them. Easy is the beginner who captures when possible
and otherwise moves at random, since captures are forced.
"""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from bench.checkers.endings import scatter
from bench.checkers.games import kept_game, pairing, score
from bench.checkers.habits import HABITS, Turn, first_turns
from bench.report import MATCH_HEADER, match_row, print_chosen_tables, print_table
from bonkcade.checkers import RIVALS, Side
from bonkcade.checkers.bot.levels import LEVELS

NAMES = {level: level.title() for level in LEVELS} | {rival.id: rival.name for rival in RIVALS}
STEPS = list(pairwise(rival.id for rival in RIVALS))
ENDINGS = ((2, 1), (3, 1), (3, 2))
ENDING_GAMES = 20


def _row(one: str, other: str, games: int, target: str = "") -> list[object]:
    scores = [score(game, side) for game, side in pairing(one, other, games)]
    return match_row(f"{NAMES[one]} against {NAMES[other]}", scores, target)


def ladder(games: int) -> None:
    pairings = [("easy", "pip", "45% or more")]
    pairings += [(upper, lower, "60 to 85%") for lower, upper in STEPS]
    rows = (_row(one, other, games, target) for one, other, target in pairings)
    print_table(MATCH_HEADER, rows)


def levels(games: int) -> None:
    pairs = [(*pair, "over 50%") for pair in pairwise(LEVELS) if pair not in STEPS]
    pairs += [("easy", "normal", "75%"), ("normal", "hard", "85%")]
    rows = (_row(upper, lower, games, target) for lower, upper, target in pairs)
    print_table(MATCH_HEADER, rows)


def styles(games: int) -> None:
    played: dict[str, list[list[Turn]]] = defaultdict(list)
    for lower, upper in STEPS:
        for game, side in pairing(upper, lower, games):
            played[upper].append(first_turns(game, side))
            played[lower].append(first_turns(game, side.other))
    header = ["Rival", "Statistic", "Its own", "The others' mean", "The highest other"]
    print_table(header, _style_rows(played))


def _style_rows(played: dict[str, list[list[Turn]]]) -> Iterator[list[str]]:
    for rival, habit in HABITS.items():
        figures = {player: habit.measure(games) for player, games in played.items()}
        own, others = figures.pop(rival), figures.values()
        shares = (own, statistics.fmean(others), max(others))
        yield [NAMES[rival], habit.name, *(f"{share:.0%}" for share in shares)]


def endings(games: int) -> None:
    """From scattered kings, against Hard."""
    header = ["Rival", *(f"{more} kings against {fewer}" for more, fewer in ENDINGS)]
    finishers = [rival for rival in RIVALS if rival.style and rival.style.finishes]
    rows = ([rival.name, *(_wins(rival.id, *kings) for kings in ENDINGS)] for rival in finishers)
    print_table(header, rows)


def _wins(rival: str, more: int, fewer: int) -> str:
    seeds = range(ENDING_GAMES)
    games = (kept_game(rival, "hard", seed, scatter(more, fewer, seed)) for seed in seeds)
    return f"{sum(score(game, Side.RED) == 1 for game in games)} of {ENDING_GAMES}"


if __name__ == "__main__":
    print_chosen_tables(__doc__, ladder, levels, styles, endings)

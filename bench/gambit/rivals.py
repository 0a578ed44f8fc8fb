"""The rivals: each against the one below, their ratings, their styles, and their endings.

It also places Easy, Normal and Hard among them.
"""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from bench.gambit.games import BEGINNER, Pairing, mover, play_out
from bench.gambit.habits import HABITS, Turn, share, turns
from bench.gambit.ratings import ANCHORS, fit, scores_against_stockfish
from bench.report import MATCH_HEADER, match_row, mean_and_margin, print_chosen_tables, print_table
from bonkcade.core.rng import Rng
from bonkcade.gambit import RIVALS, Position, Side
from bonkcade.gambit.bot.levels import LEVELS, STYLES
from bonkcade.gambit.rules.variants import Rules

NAMES = {level: level.title() for level in (*LEVELS, BEGINNER)} | {r.id: r.name for r in RIVALS}
STEPS = list(pairwise(rival.id for rival in RIVALS))
ENDINGS = {
    "A queen": "8/8/8/4k3/8/8/8/KQ6 w",
    "A rook": "8/8/8/4k3/8/8/8/KR6 w",
    "Two pawns": "8/8/4k3/8/8/8/3PP3/4K3 w",
    "A knight more": "6k1/5ppp/8/8/8/5N2/5PPP/6K1 w",
}
ENDING_GAMES = 6
HABIT_GAMES = 40
QUICK_TIMES = 3


def _rung(rules: Rules, one: str, other: str, games: int) -> list[float]:
    """Those who only glance play so quickly that they get more games."""
    deep = any(STYLES[level].depth for level in (one, other) if level in STYLES)
    return Pairing(rules, one, other).scores(games if deep else QUICK_TIMES * games)


def _row(one: str, other: str, scores: list[float], target: str) -> list[object]:
    return match_row(f"{NAMES[one]} against {NAMES[other]}", scores, target)


def _ladder(rules: Rules, games: int, beginners_target: str) -> None:
    pairings = [(BEGINNER, RIVALS[0].id, beginners_target)]
    pairings += [(upper, lower, "60 to 85%") for lower, upper in STEPS]
    rows = (_row(a, b, _rung(rules, a, b, games), target) for a, b, target in pairings)
    print_table(MATCH_HEADER, rows)


def goofy(games: int) -> None:
    _ladder(Rules.GOOFY, games, "65% or more")


def classic(games: int) -> None:
    _ladder(Rules.CLASSIC, games, "")


def levels(games: int) -> None:
    pairs = [(*pair, "over 50%") for pair in pairwise(LEVELS) if pair not in STEPS]
    pairs += [("easy", "normal", "75%"), ("normal", "hard", "75%")]
    rows = (_row(b, a, Pairing(Rules.GOOFY, b, a).scores(games), target) for a, b, target in pairs)
    print_table(MATCH_HEADER, rows)


def ratings(games: int) -> None:
    """From the Classic ladder, and from games against Stockfish."""
    ladder = {(b, a): _rung(Rules.CLASSIC, b, a, games) for a, b in STEPS}
    anchored = {rival: scores_against_stockfish(rival, games) for rival in ANCHORS}
    fitted = fit(ladder, anchored)
    rows = (
        [
            rival.name,
            f"{ANCHORS[rival.id]}: {mean_and_margin(met)}"
            if (met := anchored.get(rival.id))
            else "",
            round(fitted[rival.id]),
            rival.rating,
        ]
        for rival in RIVALS
    )
    print_table(["Rival", "Against Stockfish at", "Fitted", "Shown"], rows)


def styles(games: int) -> None:
    played: dict[str, list[Turn]] = defaultdict(list)
    for lower, upper in STEPS:
        pairing = Pairing(Rules.GOOFY, upper, lower)
        for number, game in enumerate(pairing.games(min(games, HABIT_GAMES))):
            for turn in turns(Position.start(pairing.rules), game.moves):
                played[pairing.player(number, turn[0].turn)].append(turn)
    print_table(["Rival", "Statistic", "Its own", "The others' mean", "Range"], _habit_rows(played))


def _habit_rows(played: dict[str, list[Turn]]) -> Iterator[list[str]]:
    for rival, name, question in HABITS:
        figures = {player: share(question, asked) for player, asked in played.items()}
        own, others = figures.pop(rival), figures.values()
        spread = f"{min(others):.1%} to {max(others):.1%}"
        yield [NAMES[rival], name, f"{own:.1%}", f"{statistics.fmean(others):.1%}", spread]


def endings(games: int) -> None:
    """With White, against Hard. Half are Goofy games and half Classic."""
    finishers = [rival for rival in RIVALS if rival.style.finishes or rival is RIVALS[-1]]
    rows = ([r.name, *(_wins(r.id, fen) for fen in ENDINGS.values())] for r in finishers)
    print_table(["Rival", *ENDINGS], rows)


def _wins(rival: str, fen: str) -> str:
    starts = (Position.from_fen(fen, list(Rules)[seed % 2]) for seed in range(ENDING_GAMES))
    wins = sum(
        play_out(start, mover(rival), mover("hard"), Rng(seed)).winner == Side.WHITE
        for seed, start in enumerate(starts)
    )
    return f"{wins} of {ENDING_GAMES}"


if __name__ == "__main__":
    print_chosen_tables(__doc__, goofy, classic, levels, ratings, styles, endings)

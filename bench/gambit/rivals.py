"""The rivals: each against the one below, their ratings, their styles, and their endings.

It also places Easy, Normal and Hard among them.
"""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from bench.gambit.games import BEGINNER, Pairing, level_move, scores
from bench.gambit.habits import HABITS, Turn, share, turns
from bench.gambit.ratings import ANCHORS, fit, games_against_stockfish
from bench.report import MATCH_HEADER, match_row, mean_and_margin, print_chosen_tables, print_table
from bonkcade.core.rng import Rng
from bonkcade.gambit import RIVALS, Position, Side
from bonkcade.gambit.bot.levels import LEVELS
from bonkcade.gambit.rules.game import Game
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


def _row(rules: Rules, one: str, other: str, games: int, target: str) -> list[object]:
    played = Pairing(rules, one, other).games(games)
    return match_row(f"{NAMES[one]} against {NAMES[other]}", scores(played), target)


def _ladder(rules: Rules, games: int, beginners_target: str) -> None:
    pairings = [(BEGINNER, RIVALS[0].id, beginners_target)]
    pairings += [(upper, lower, "60 to 85%") for lower, upper in STEPS]
    print_table(MATCH_HEADER, (_row(rules, a, b, games, target) for a, b, target in pairings))


def goofy(games: int) -> None:
    _ladder(Rules.GOOFY, games, "65% or more")


def classic(games: int) -> None:
    _ladder(Rules.CLASSIC, games, "")


def levels(games: int) -> None:
    pairs = [(*pair, "over 50%") for pair in pairwise(LEVELS) if pair not in STEPS]
    pairs += [("easy", "normal", "75%"), ("normal", "hard", "75%")]
    rows = (_row(Rules.GOOFY, upper, lower, games, target) for lower, upper, target in pairs)
    print_table(MATCH_HEADER, rows)


def ratings(games: int) -> None:
    """From the Classic ladder, and from a third as many games against Stockfish."""
    ladder = {(b, a): scores(Pairing(Rules.CLASSIC, b, a).games(games)) for a, b in STEPS}
    anchored = {
        rival: scores(games_against_stockfish(rival, elo, games // 6 * 2))
        for rival, elo in ANCHORS.items()
    }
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
        for number, game in enumerate(pairing.games(games)):
            for side in Side:
                played[pairing.player(number, side)] += turns(game, side)
    print_table(["Rival", "Statistic", "Its own", "The others' mean", "Range"], _habit_rows(played))


def _habit_rows(played: dict[str, list[Turn]]) -> Iterator[list[str]]:
    for rival, name, question in HABITS:
        figures = {player: share(question, asked) for player, asked in played.items()}
        own, others = figures.pop(rival), figures.values()
        spread = f"{min(others):.1%} to {max(others):.1%}"
        yield [NAMES[rival], name, f"{own:.1%}", f"{statistics.fmean(others):.1%}", spread]


def endings(games: int) -> None:
    """With White, against Hard. Half are Goofy games and half Classic."""
    finishers = [rival for rival in RIVALS if rival.style.finishes]
    rows = ([r.name, *(_wins(r.id, fen) for fen in ENDINGS.values())] for r in finishers)
    print_table(["Rival", *ENDINGS], rows)


def _wins(rival: str, fen: str) -> str:
    wins = 0
    for seed in range(ENDING_GAMES):
        game = Game.begin(Position.from_fen(fen, list(Rules)[seed % 2]))
        while not game.outcome:
            level = rival if game.turn is Side.WHITE else "hard"
            game = game.play(level_move(level, game, Rng(seed).fork(game.length)))
        wins += game.outcome.winner is Side.WHITE
    return f"{wins} of {ENDING_GAMES}"


if __name__ == "__main__":
    print_chosen_tables(__doc__, goofy, classic, levels, ratings, styles, endings)

"""Each level against the one below, under both rule sets."""

import argparse
from functools import partial

from bench.report import MATCH_HEADER, match_row, points, print_table
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish
from bonkcade.gambit import Position, Rules, Side
from bonkcade.gambit.bot.levels import STYLES, Level, choose_move
from bonkcade.gambit.rules.game import Game

MOST_NODES = 8000  # It cuts Master's budget alone, which would otherwise take hours.
OPENING_PLIES = 4  # Normal plays these for both sides, so that the games differ.

# None plays random legal moves.
PAIRINGS: tuple[tuple[Level, Level | None], ...] = (
    (Level.EASY, None),
    (Level.NORMAL, Level.EASY),
    (Level.HARD, Level.NORMAL),
    (Level.MASTER, Level.HARD),
)


def play(rules: Rules, stronger: Level, weaker: Level | None, seed: int) -> float:
    """Each opening is played twice, with colours swapped."""
    side = Side.BLACK if seed % 2 else Side.WHITE
    game = Game.begin(Position.start(rules))
    while not game.outcome:
        ply, rng = len(game.plies), Rng(seed // 2).fork(len(game.plies))
        level = Level.NORMAL if ply < OPENING_PLIES else stronger if game.turn is side else weaker
        if level is None:
            game = game.play(rng.pick(game.position.legal_moves()))
        else:
            budget = Budget(min(STYLES[level].nodes, MOST_NODES))
            game = game.play(finish(choose_move(level, game.position, game.history, rng, budget)))
    return points(game.outcome.winner, side)


def measure(rules: Rules, stronger: Level, weaker: Level | None, games: int) -> list[object]:
    pairing = f"{rules.title()}: {stronger.title()} against {(weaker or 'random').title()}"
    return match_row(
        pairing, partial(play, rules, stronger, weaker), games, "75%" if weaker else ""
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24)
    count = parser.parse_args().games
    print_table(
        MATCH_HEADER, (measure(rules, *pair, count) for pair in PAIRINGS for rules in Rules)
    )

"""Each level against the one below, from the start position, colours alternating."""

import argparse
from functools import partial

from bench.report import MATCH_HEADER, match_row, points, print_table
from bonkcade.checkers import Position, Side
from bonkcade.checkers.bot.levels import choose_move
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.rng import Rng
from bonkcade.core.search import finish

PAIRINGS = ((Level.NORMAL, Level.EASY, 75), (Level.HARD, Level.NORMAL, 85))


def play(stronger: Level, weaker: Level, seed: int) -> float:
    side = Side.BLACK if seed % 2 else Side.RED
    game = Game.begin(Position.start())
    while not game.outcome:
        level = stronger if game.turn is side else weaker
        rng = Rng(seed).fork(len(game.record))
        game = game.play(finish(choose_move(level, game.history, game.moves, rng)))
    return points(game.outcome.winner, side)


def measure(stronger: Level, weaker: Level, target: int, games: int) -> list[object]:
    pairing = f"{stronger.title()} against {weaker.title()}"
    return match_row(pairing, partial(play, stronger, weaker), games, f"{target}%")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    count = parser.parse_args().games
    print_table(MATCH_HEADER, (measure(*pairing, count) for pairing in PAIRINGS))

"""Whether Hard finishes won endings before a draw, against a defender with twice its budget."""

import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bench.report import print_table
from bonkcade.checkers import Position, Side
from bonkcade.checkers.bot.judge import best_moves
from bonkcade.checkers.rules.board import SQUARES, distance
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.tokens.tuning import HARD_NODES
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish

ENDINGS = ((2, 1), (3, 1), (3, 2), (4, 2))
GAMES = 20
NODES = {Side.RED: HARD_NODES, Side.BLACK: 2 * HARD_NODES}


def scatter(red: int, black: int, seed: int) -> Position:
    """Kings on random squares, with the two sides too far apart for a quick tactic."""
    dice = random.Random(seed)
    while True:
        squares = dice.sample(SQUARES, red + black)
        reds, blacks = squares[:red], squares[red:]
        if min(distance(one, other) for one in reds for other in blacks) >= 3:
            lists = [",".join(f"K{square}" for square in side) for side in (blacks, reds)]
            return Position.from_fen("B:W{}:B{}".format(*lists))


def moves_to_win(red: int, black: int, seed: int) -> int | None:
    game = Game.begin(scatter(red, black, seed))
    while not game.outcome:
        best = finish(best_moves(game.history, game.moves, Budget(NODES[game.turn])))
        game = game.play(Rng(seed).fork(len(game.record)).pick(best))
    return game.moves_made(Side.RED) if game.outcome.winner is Side.RED else None


def measure(red: int, black: int) -> list[object]:
    with ProcessPoolExecutor() as pool:
        wins = [
            moves for moves in pool.map(partial(moves_to_win, red, black), range(GAMES)) if moves
        ]
    return [f"{red} against {black}", f"{len(wins)} of {GAMES}", max(wins, default="")]


if __name__ == "__main__":
    print_table(["Kings", "Won", "Most moves needed"], (measure(*ending) for ending in ENDINGS))

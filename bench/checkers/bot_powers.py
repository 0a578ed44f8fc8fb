"""What the bot's powers do to a game.

Red is a stand-in for a person who matches the bot's level and buys nothing. Each seed is played
twice, with the bot's powers and without, and the swing is the difference in the bot's score.
"""

import argparse
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bench.report import mean_and_margin, points, print_table
from bonkcade.checkers import Move, Position, Side
from bonkcade.checkers.bot.levels import choose_move
from bonkcade.checkers.bot.player import decide
from bonkcade.checkers.rules.actions import Action, Power
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.tokens.setup import Setup
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.checkers.tokens.tuning import BOT_POWER_COOLDOWN, Level
from bonkcade.core.rng import Rng
from bonkcade.core.search import finish

MS_PER_RED_MOVE = 6000
RANDOM_OPENING_MOVES = 2  # Of Red's, so that two Hard players don't repeat one game.


def red_action(state: TokenGame) -> Action:
    game, made = state.game, state.game.moves_made(Side.RED)
    level = Level.EASY if made < RANDOM_OPENING_MOVES else state.level
    rng = state.rng.fork(-2).fork(made)
    return game.next_hop(finish(choose_move(level, game.history, game.moves, rng)))


def play(level: Level, powers: bool, seed: int) -> tuple[float, list[Power]]:
    state = TokenGame(Game.begin(Position.start()), Rng(seed), Setup(powers=powers), level)
    while not state.game.outcome:
        if state.bot_to_move:
            state, _ = state.act(Side.BLACK, finish(decide(state)))
        else:
            state, _ = state.tick(0 if state.game.path else MS_PER_RED_MOVE)
            state, _ = state.act(Side.RED, red_action(state))
    used = [entry.deed.power for entry in state.game.record if not isinstance(entry.deed, Move)]
    return points(state.game.outcome.winner, Side.BLACK), used


def measure(level: Level, games: int) -> list[object]:
    with ProcessPoolExecutor() as pool:
        plain = [score for score, _ in pool.map(partial(play, level, False), range(games))]
        scores, used = zip(*pool.map(partial(play, level, True), range(games)), strict=True)
    uses = Counter(power for powers in used for power in powers)
    swings = [after - before for before, after in zip(plain, scores, strict=True)]
    return [
        level.title(),
        " / ".join(f"{uses[power] / games:.1f}" for power in BOT_POWER_COOLDOWN),
        f"{sum(map(bool, used)) / games:.0%}",
        f"{statistics.mean(plain):.0%} → {statistics.mean(scores):.0%}",
        mean_and_margin(swings),
        f"{sum(swing > 0 for swing in swings) / games:.0%}",
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--levels", nargs="+", type=Level, default=list(Level)[:3])
    arguments = parser.parse_args()
    header = ["Level", "Freeze / Pop / Extra Turn a game", "Games with a power", "Bot's score"]
    print_table(
        [*header, "Swing", "Results improved"],
        (measure(level, arguments.games) for level in arguments.levels),
    )

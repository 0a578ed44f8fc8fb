"""How often the bot uses a power, and whether a person can see it coming.

Red stands in for a person who buys nothing. It is the bot's equal at two paces, and then two
levels weaker and two stronger, as far as the levels go.
"""

import argparse
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from bench.checkers.games import score
from bench.report import print_table
from bonkcade.checkers import Move, Position, Side
from bonkcade.checkers.bot.levels import LEVELS, choose_move
from bonkcade.checkers.bot.player import decide, power_in_sight
from bonkcade.checkers.rules.actions import Hop, Power
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.checkers.tokens.tuning import BOT_POWER_COOLDOWN, BOT_TURN_PAUSE_MS, Level
from bonkcade.core.rng import Rng
from bonkcade.core.search import finish

RANDOM_OPENING_MOVES = 2  # Of Red's, so that two strong players don't repeat one game.
# How many levels above the bot each is, and its milliseconds a move.
PEOPLE = {
    "Equal, 6 s": (0, 6000),
    "Equal, 1.5 s": (0, 1500),
    "Weaker, 1.5 s": (-2, 1500),
    "Stronger, 1.5 s": (2, 1500),
}


@dataclass
class Played:
    score: float
    powers: list[Power]
    foreseen: int  # Powers that came while one had been in sight since Red's turn began.
    in_sight: list[bool]  # For each of Red's turns.


def red_move(state: TokenGame, level: str) -> Move:
    game, made = state.game, state.game.moves_made(Side.RED)
    level = Level.EASY if made < RANDOM_OPENING_MOVES else level
    return finish(choose_move(level, game.history, game.moves, state.rng.fork(-2).fork(made)))


def play(level: str, levels_above: int, ms: int, seed: int) -> Played:
    red = LEVELS[min(max(LEVELS.index(level) + levels_above, 0), len(LEVELS) - 1)]
    state = TokenGame(Game.begin(Position.start()), Rng(seed), level=level)
    powers, foreseen, in_sight = [], 0, []
    while not state.game.outcome:
        if not state.bot_to_move:
            in_sight.append(power_in_sight(state) is not None)
            state, _ = state.tick(ms + BOT_TURN_PAUSE_MS)
            move = red_move(state, red)
            for _ in move.path[1:]:
                state, _ = state.act(Side.RED, state.game.next_hop(move))
            continue
        action = finish(decide(state))
        if not isinstance(action, Hop):
            powers.append(action.power)
            foreseen += in_sight[-1]
        state, _ = state.act(Side.BLACK, action)
    return Played(score(state.game, Side.BLACK), powers, foreseen, in_sight)


def measure(pool: Executor, level: str, games: int) -> list[object]:
    matches = [list(pool.map(partial(play, level, *it), range(games))) for it in PEOPLE.values()]
    every = [game for match in matches for game in match]
    uses = Counter(power for game in every for power in game.powers)
    return [
        level.title(),
        *(f"{fmean(len(game.powers) for game in match):.1f}" for match in matches),
        " / ".join(f"{uses[power] / len(every):.1f}" for power in BOT_POWER_COOLDOWN),
        f"{sum(game.foreseen for game in every) / max(uses.total(), 1):.0%}",
        f"{fmean(seen for game in every for seen in game.in_sight):.0%}",
        f"{fmean(game.score for match in matches[:2] for game in match):.0%}",
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    arguments = parser.parse_args()
    totals = ["Freeze / Pop / Extra Turn", "Foreseen", "Turns in sight", "Score against its equal"]
    with ProcessPoolExecutor() as workers:
        rows = (measure(workers, level, arguments.games) for level in arguments.levels)
        print_table(["Level", *PEOPLE, *totals], rows)

"""Two kings against one, solved backwards from every lost position."""

import random
from collections import defaultdict, deque
from functools import cache
from itertools import combinations

from bonkcade.checkers import Position, Side
from bonkcade.checkers.bot.levels import choose_move
from bonkcade.checkers.rules.board import SQUARES
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.rng import Rng
from bonkcade.core.search import finish

NEVER = 999


@cache
def solve() -> dict[Position, int]:
    """Red's moves to win, for each position that Red does win."""
    positions = [
        Position.from_fen(f"{turn}:W{_kings(black)}:B{_kings(red)}")
        for red in (*combinations(SQUARES, 2), *combinations(SQUARES, 1))
        for black in ((), *((square,) for square in SQUARES if square not in red))
        for turn in ("BW" if black else "W")
    ]
    parents, escapes = defaultdict(list), {}
    for position in positions:
        escapes[position] = len(position.legal_moves())
        for move in position.legal_moves():
            parents[position.after(move)].append(position)
    wins = {each: 0 for each in positions if each.turn is Side.BLACK and not escapes[each]}
    queue = deque(wins)
    while queue:
        child = queue.popleft()
        for parent in parents[child]:
            escapes[parent] -= 1
            if parent not in wins and (parent.turn is Side.RED or not escapes[parent]):
                wins[parent] = wins[child] + (parent.turn is Side.RED)
                queue.append(parent)
    return wins


def play(seed: int) -> tuple[int, int | None]:
    """From one of the slower wins: the fewest moves possible, and Master's, or None for a draw."""
    wins = solve()
    least = max(wins.values()) - 3
    slow = [each for each, moves in wins.items() if each.turn is Side.RED and moves >= least]
    game = Game.begin(random.Random(seed).choice(slow))
    while not game.outcome:
        if game.turn is Side.RED:
            move = finish(choose_move(Level.MASTER, game.history, game.moves, Rng(seed)))
        else:
            move = max(game.moves, key=lambda m: wins.get(game.position.after(m), NEVER))
        game = game.play(move)
    return wins[game.start], game.moves_made(Side.RED) if game.outcome.winner is Side.RED else None


def _kings(squares: tuple[int, ...]) -> str:
    return ",".join(f"K{square}" for square in squares)

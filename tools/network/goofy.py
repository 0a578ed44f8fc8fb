"""Stockfish knows no Goofy rules, so the engine plays itself, and learns from how its games end.

It fits Goofy's own plain weights, and how far to trust the network at each stage of a game.
"""

import argparse
import random
from math import exp
from pathlib import Path

import numpy as np

from bonkcade.core.kernel.layer import FULL, OUTPUT_SHIFT
from bonkcade.core.search import Budget, finish
from bonkcade.gambit import Position
from bonkcade.gambit.bot.search import Searcher
from bonkcade.gambit.kernel.network import INPUTS, STAGES, UNITS
from bonkcade.gambit.rules.board import KIND_BITS, PAWN, TURN, Board, after
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import legal_steps
from tools.network import files, plain, shipped
from tools.network.positions import ODDS, Positions, lead_for

NODES = 1200
_GAMES_A_FILE = 100
_MOST_PLIES = 260
_HOPELESS = 1200
_MOST_QUIET_PLIES = 40
_FIRMNESS = 25_000  # The positions of a game share its result, so they tell less than they seem to.
_TRUST = 0.5  # In the search's score, against the game's result.


def game(seed: int) -> list[tuple[Board, int]]:
    """Its quiet positions, each with the mover's score."""
    dice, board, searcher = random.Random(seed), Position.start("goofy").board, Searcher()
    opening, seen, kept, white_scored = dice.randrange(6, 14), list[Board](), [], 0.5
    for ply in range(_MOST_PLIES):
        safe = [
            step for step in legal_steps(board) if not in_check(after(board, step), board[TURN])
        ]
        if not safe or board in seen or len(seen) > _MOST_QUIET_PLIES:
            break
        search = searcher.best_step(board, dict.fromkeys(safe, 0), Budget(NODES), seen, len(seen))
        verdict = finish(search)
        if abs(verdict.score) > _HOPELESS:
            white_scored = (verdict.score > 0) != bool(board[TURN])
            break
        origin, target, promotion = step = dice.choice(safe) if ply < opening else verdict.move
        if ply >= opening and not (board[target] or promotion or in_check(board, board[TURN])):
            kept.append((board, verdict.score))
        seen = [] if board[target] or board[origin] & KIND_BITS == PAWN else [*seen, board]
        board = after(board, step)
    return [(board, _blend(board, score, white_scored)) for board, score in kept]


def _blend(board: Board, score: int, white_scored: float) -> int:
    scored = 1 - white_scored if board[TURN] else white_scored
    expected = 1 / (1 + exp(-score / ODDS))
    return lead_for(_TRUST * expected + (1 - _TRUST) * scored)


def label(path: Path, seeds: range) -> None:
    boards, scores = zip(*(each for seed in seeds for each in game(seed)), strict=True)
    Positions.of(np.array([*map(list, boards)], np.uint8), np.array(scores, "f")).write(path)


def refit(positions: Positions) -> None:
    """From Classic's numbers, which come second in both files."""
    network, weights = shipped.read()
    rows, classic = network.reshape(-1, UNITS), weights.reshape(2, -1)[1]
    outputs = rows[INPUTS + 1 :].reshape(2, STAGES, 2 * UNITS)
    levels = (positions.views() @ rows[:INPUTS] + rows[INPUTS]).clip(0, FULL).reshape(-1, 2 * UNITS)
    by_stage = (levels * levels) @ outputs[1].T * np.eye(STAGES, dtype="f")[positions.stages()]
    fitted, trust = plain.fit(positions, classic, _FIRMNESS, by_stage / 2**OUTPUT_SHIFT)
    outputs[0] = trust[:, None] * outputs[1]
    shipped.write(network, np.concatenate([fitted, classic]))
    print(f"{len(positions):,} positions. Trust in the network, by stage: {trust.round(2)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600, help="more, in each round")
    parser.add_argument("--rounds", type=int, default=2, help="each plays by what the last learned")
    given = parser.parse_args()
    for rounds in range(1, given.rounds + 1):
        seeds = files.batches(rounds * given.games, _GAMES_A_FILE)
        refit(Positions.read(files.labelled(label, "goofy", seeds)))

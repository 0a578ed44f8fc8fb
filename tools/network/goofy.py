"""Stockfish knows no Goofy rules, so the engine plays itself, and learns from how its games end."""

import random
from math import exp
from pathlib import Path

from bonkcade.core.search import Budget, finish
from bonkcade.gambit import Position
from bonkcade.gambit.bot.search import Searcher
from bonkcade.gambit.rules.board import KIND_BITS, PAWN, TURN, Board, after
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import legal_steps
from tools.network.labelling import RECORD
from tools.network.positions import ODDS, lead_for

NODES = 2000
_MOST_PLIES = 260
_HOPELESS = 1200
_MOST_QUIET_PLIES = 40
_TRUST = 0.5  # In the search's score, against the game's result.


def game(seed: int) -> list[bytes]:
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
    return [_record(board, score, white_scored) for board, score in kept]


def _record(board: Board, score: int, white_scored: float) -> bytes:
    scored = 1 - white_scored if board[TURN] else white_scored
    expected = 1 / (1 + exp(-score / ODDS))
    return RECORD.pack(board, lead_for(_TRUST * expected + (1 - _TRUST) * scored))


def label(path: Path, seeds: range) -> None:
    path.write_bytes(b"".join(record for seed in seeds for record in game(seed)))

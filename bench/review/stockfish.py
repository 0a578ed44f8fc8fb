"""Stockfish plays amateurs' games, and tells the truth about them. `.cache` keeps both.

Node limits, seeds and an empty table make each the same every time.
"""

import json
import random
from collections.abc import Callable
from functools import cache
from math import exp
from typing import Any

import chess
import chess.engine

from bench.matches.install import CACHE, stockfish

NODES = 100_000
MOST_PLIES = 80

_KEPT = CACHE / f"review-{NODES}.jsonl"
_DEEPEST_LOOK = 3  # An amateur's, in plies.
_CANDIDATES = 5
_MISJUDGEMENT = 70  # Of each candidate, in hundredths of a pawn.
_LAPSES = 0.03  # The share of moves that are made with no look at all.
_RESIGNS_AT = -700


class Stockfish:
    def __init__(self, engine: chess.engine.SimpleEngine) -> None:
        self._engine = engine
        engine.configure({"Hash": 4})

    @staticmethod
    def started() -> chess.engine.SimpleEngine:
        return chess.engine.SimpleEngine.popen_uci(stockfish())

    def amateur_game(self, seed: int) -> list[str]:
        """Each side looks a short way ahead, and misjudges what it sees."""
        moves: list[str] = _kept(f"game {seed}", lambda: self._play(random.Random(seed)))
        return moves

    def chances(self, board: chess.Board) -> float:
        """The mover's, in 100, by Lichess's curve."""
        if outcome := board.outcome():
            return 50 if outcome.winner is None else 0
        return 100 / (1 + exp(-0.00368208 * self._weigh(board)[1]))

    def loss(self, board: chess.Board, move: str) -> float:
        """The chances that a move gives up. Stockfish's own choice gives up none."""
        if move == self._weigh(board)[0]:
            return 0
        after = board.copy(stack=False)
        after.push_uci(move)
        return self.chances(board) - (100 - self.chances(after))

    def _weigh(self, board: chess.Board) -> tuple[str, int]:
        def search() -> tuple[str, int]:
            alone, limit = board.copy(stack=False), chess.engine.Limit(nodes=NODES)
            found = self._engine.analyse(alone, limit, game=object())
            return str(found["pv"][0]), found["score"].relative.score(mate_score=3000)

        move, score = _kept(board.fen(), search)
        return move, score

    def _play(self, luck: random.Random) -> list[str]:
        """It stops at a repetition, which the truth about a lone position knows nothing of."""
        board, game = chess.Board(), object()
        while board.ply() < MOST_PLIES and not (board.is_game_over() or board.is_repetition(2)):
            limit = chess.engine.Limit(depth=luck.randint(1, _DEEPEST_LOOK))
            seen = self._engine.analyse(board, limit, multipv=_CANDIDATES, game=game)
            scores = {each["pv"][0]: each["score"].relative.score(mate_score=3000) for each in seen}
            if max(scores.values()) < _RESIGNS_AT:
                break
            move = max(scores, key=lambda each: luck.gauss(scores[each], _MISJUDGEMENT))
            board.push(luck.choice([*board.legal_moves]) if luck.random() < _LAPSES else move)
        return [str(move) for move in board.move_stack]


@cache
def _all_kept() -> dict[str, Any]:
    CACHE.mkdir(exist_ok=True)
    _KEPT.touch()
    return dict(map(json.loads, _KEPT.read_text().splitlines()))


def _kept(key: str, work_out: Callable[[], object]) -> Any:
    if key not in (kept := _all_kept()):
        kept[key] = work_out()
        with _KEPT.open("a") as file:
            print(json.dumps([key, kept[key]]), file=file)
    return kept[key]

"""Ratings on Stockfish's `UCI_Elo` scale. That scale stops at 1350, so the ladder extends it."""

from collections.abc import Mapping, Sequence

import chess
import chess.engine

from bench.gambit.games import Pairing
from bench.matches.install import stockfish
from bonkcade.core.rng import Rng
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.variants import Rules

ANCHORS = {"neigh": 1350, "lou": 1350, "flambe": 1700, "granny": 1700, "master": 2000}
SECONDS = 0.1  # With less, a weakened Stockfish plays well below its rating.


def games_against_stockfish(rival: str, elo: int, count: int) -> list[Game]:
    with chess.engine.SimpleEngine.popen_uci(stockfish()) as engine:
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo})

        def reply(game: Game, rng: Rng) -> str:
            board = chess.Board()
            for ply in game.plies:
                board.push_uci(str(ply.move))
            return str(engine.play(board, chess.engine.Limit(time=SECONDS)).move)

        return Pairing(Rules.CLASSIC, rival, f"stockfish{elo}").games(count, reply)


def fit(
    ladder: Mapping[tuple[str, str], Sequence[float]], anchored: Mapping[str, Sequence[float]]
) -> dict[str, float]:
    """The ratings that make the scores likeliest, by Elo's own update over and over."""
    rated = dict.fromkeys((rival for pair in ladder for rival in pair), 1000.0)
    for _ in range(20_000):
        for (one, other), points in ladder.items():
            surprise = _surprise(points, rated[one] - rated[other])
            rated[one] += surprise
            rated[other] -= surprise
        for rival, points in anchored.items():
            rated[rival] += _surprise(points, rated[rival] - ANCHORS[rival])
    return rated


def _surprise(points: Sequence[float], lead: float) -> float:
    return (sum(points) - len(points) / (1 + 10 ** (-lead / 400))) / 10

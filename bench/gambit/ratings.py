"""Ratings on Stockfish's `UCI_Elo` scale. That scale stops at 1350, so the ladder extends it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import chess
import chess.engine

from bench.gambit.games import Line, Mover, Pairing
from bench.matches.install import stockfish
from bonkcade.core.rng import Rng
from bonkcade.gambit import Move
from bonkcade.gambit.rules.variants import Rules

ANCHORS = {"neigh": 1350, "flambe": 1700, "master": 2000}

# It picks its move at a depth that its rating sets, which is 7 at 2000. It is still much weaker if
# it stops there, since each search gains from what the last one left in its table.
NODES = 8000


def scores_against_stockfish(rival: str, count: int) -> list[float]:
    """Stockfish seeds its own mistakes from the clock, so no two runs play the same games."""
    elo = ANCHORS[rival]
    with stockfish_mover(elo) as guest:
        return Pairing(Rules.CLASSIC, rival, f"stockfish{elo}-{NODES}", guest).scores(count)


@contextmanager
def stockfish_mover(elo: int) -> Iterator[Mover]:
    with chess.engine.SimpleEngine.popen_uci(stockfish(), timeout=60) as engine:
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo})

        def reply(line: Line, rng: Rng) -> Move:
            board = chess.Board(line.repeatable[0].fen())
            for move in line.moves[len(line.moves) + 1 - len(line.repeatable) :]:
                board.push(chess.Move.from_uci(move))
            found = engine.play(board, chess.engine.Limit(nodes=NODES))
            return line.position.find_move(str(found.move))

        yield reply


def fit(
    ladder: Mapping[tuple[str, str], Sequence[float]], anchored: Mapping[str, Sequence[float]]
) -> dict[str, float]:
    """The ratings that make the scores likeliest, by Elo's own update over and over."""
    rated = dict.fromkeys((rival for pair in ladder for rival in pair), 1000.0)
    for _ in range(5000):
        for (one, other), points in ladder.items():
            surprise = _surprise(points, rated[one] - rated[other])
            rated[one] += surprise
            rated[other] -= surprise
        for rival, points in anchored.items():
            rated[rival] += _surprise(points, rated[rival] - ANCHORS[rival])
    return rated


def _surprise(points: Sequence[float], lead: float) -> float:
    return (sum(points) - len(points) / (1 + 10 ** (-lead / 400))) / 20

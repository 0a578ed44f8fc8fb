"""The coach's verdicts on chess games, against Stockfish's.

With no file, the games are between Stockfish at 1350 and the middle rivals, who overlook things as
amateurs do. With `--mates`, each game of the file must start from a forced mate.
"""

import argparse
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate, pairwise
from math import exp
from pathlib import Path

import chess
import chess.engine

from bench.gambit.ratings import games_against_stockfish
from bench.matches.install import stockfish
from bench.report import print_table
from bonkcade.core.coach.analysis import Analysis
from bonkcade.core.coach.grades import Grade
from bonkcade.core.search import finish
from bonkcade.gambit import read_pgn
from bonkcade.gambit.coach.coach import ChessCoach
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.table.board_game import Gambit

DEPTH = 13
RIVALS = ("swapsy", "neigh", "lou")
MOST_PLIES = 100

Line = tuple[str, list[str]]  # A FEN, and the moves from it.


def analysed(line: Line) -> Analysis[Game]:
    game = Gambit()
    states = list(
        accumulate(line[1], game.referee.replay, initial=game.referee.begin("classic", line[0]))
    )
    analysis = Analysis(game, ChessCoach(), states, game.analyst.name)
    finish(analysis.run())
    return analysis


def true_losses(line: Line) -> list[float]:
    """In chances of 100, by Lichess's curve."""
    board, chances = chess.Board(line[0]), []
    with chess.engine.SimpleEngine.popen_uci(stockfish()) as engine:
        for move in [*line[1], None]:
            score = engine.analyse(board, chess.engine.Limit(depth=DEPTH))["score"].relative
            chances.append(100 / (1 + exp(-0.00368208 * score.score(mate_score=3000))))
            if move:
                board.push_uci(move)
    return [before - (100 - after) for before, after in pairwise(chances)]


def compare(line: Line) -> tuple[list[tuple[float, bool]], float]:
    """Each move's true loss and whether it was marked, and the processor's seconds."""
    began = time.process_time()
    judged = analysed(line).judgements
    seconds, faults = time.process_time() - began, (Grade.MISTAKE, Grade.BLUNDER)
    return [
        (loss, judged[at].grade in faults) for at, loss in enumerate(true_losses(line))
    ], seconds


def sees_the_mate(line: Line) -> bool:
    """From the position alone, with no help from the moves."""
    return analysed((line[0], [])).chances == [100 if " w " in line[0] else 0]


def played_lines(count: int) -> Iterator[Line]:
    for rival in RIVALS:
        for game in games_against_stockfish(rival, 1350, count // len(RIVALS)):
            yield game.start.fen(), [str(ply.move) for ply in game.plies][:MOST_PLIES]


def report(results: list[tuple[list[tuple[float, bool]], float]]) -> None:
    moves = [move for game, _ in results for move in game]
    blunders = [marked for loss, marked in moves if loss >= 20]
    marks = [loss < 3 for loss, marked in moves if marked]
    seconds = 80 * sum(seconds for _, seconds in results) / len(moves)
    rows = [
        ["Games; moves", f"{len(results)}; {len(moves):,}", ""],
        ["Blunders marked", f"{sum(blunders)} of {len(blunders)}", "90%"],
        ["Marks on moves that lose under 3", f"{sum(marks)} of {len(marks)}", "under 5%"],
        ["Seconds for 40 moves, in CPython", f"{seconds:.1f}", ""],
    ]
    print_table(["Figure", "Measured", "Target"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--mates", action="store_true")
    given = parser.parse_args()
    read = read_pgn(given.file.read_bytes()) if given.file else ()
    lines = [(game.start.fen(), list(map(str, game.moves))) for game in read if game.start]
    with ProcessPoolExecutor() as pool:
        if given.mates:
            print(f"{sum(pool.map(sees_the_mate, lines))} of {len(lines)} mates seen.")
        else:
            report(list(pool.map(compare, lines or played_lines(given.games))))

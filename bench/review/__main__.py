"""The coach's verdicts on chess games, against Stockfish's.

With no file, the games are between made-up amateurs. The coach was tuned on those from seed 0, and
the published figures are for those from seed 1000. With `--mates`, each game of the file must start
from a forced mate.
"""

import argparse
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import chess

from bench.report import print_table
from bench.review.stockfish import Stockfish
from bonkcade.core.coach.analysis import Analysis
from bonkcade.core.coach.judging import Judgement
from bonkcade.core.search import finish
from bonkcade.gambit import read_pgn
from bonkcade.gambit.coach.coach import ChessCoach
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.table.board_game import Gambit

Line = tuple[str, list[str]]  # A FEN, and the moves from it.


@dataclass(frozen=True)
class Compared:
    judged: Judgement
    loss: float  # By Stockfish.
    advice_loss: float | None  # The same, for the move that the coach recommends instead.
    seconds: float  # Of the processor's time, as this move's share.


def analysed(line: Line) -> Analysis[Game]:
    game = Gambit()
    start = game.referee.begin("classic", line[0])
    analysis = Analysis(
        game, ChessCoach(), [*accumulate(line[1], game.referee.replay, initial=start)]
    )
    finish(analysis.run())
    return analysis


def compare(line: Line, truth: Stockfish) -> Iterator[Compared]:
    began, board = time.process_time(), chess.Board(line[0])
    analysis = analysed(line)
    seconds = time.process_time() - began
    for at, move in enumerate(line[1]):
        judged = analysis.judgements[at]
        advice = truth.loss(board, analysis.findings[at].line[0]) if judged.is_marked else None
        yield Compared(judged, truth.loss(board, move), advice, seconds / len(line[1]))
        board.push_uci(move)


def sees_the_mate(line: Line) -> bool:
    """From the position alone, with no help from the moves."""
    return analysed((line[0], [])).chances == [100 if " w " in line[0] else 0]


def share(cases: Iterable[bool]) -> str:
    counted = list(cases)
    return f"{sum(counted)} of {len(counted)}, or {sum(counted) / max(len(counted), 1):.1%}"


def rows(moves: Sequence[Compared]) -> Iterator[list[object]]:
    blunders = [move.judged for move in moves if move.loss >= 20]
    yield [
        "Moves that lose 20, called a mistake or a blunder",
        share(j.is_fault for j in blunders),
        "95%",
    ]
    yield ["The same, counting inaccuracies too", share(j.is_marked for j in blunders), ""]
    false = share(move.loss < 3 for move in moves if move.judged.is_fault)
    yield ["Mistakes and blunders that lose under 3", false, "3%"]
    false = share(move.loss < 3 for move in moves if move.judged.is_marked)
    yield ["The same, counting inaccuracies too", false, ""]
    sound = share(move.advice_loss <= 5 for move in moves if move.advice_loss is not None)
    yield ["Recommended moves within 5 of Stockfish's best", sound, "95%"]
    seconds = 80 * sum(move.seconds for move in moves) / len(moves)
    yield ["Seconds for 40 moves, in CPython", f"{seconds:.1f}", ""]


def report(lines: Sequence[Line], seeds: range) -> None:
    with Stockfish.started() as engine:
        truth = Stockfish(engine)
        lines = lines or [(chess.STARTING_FEN, truth.amateur_game(seed)) for seed in seeds]
        moves = [move for line in lines for move in compare(line, truth)]
    size = ["Games; moves", f"{len(lines)}; {len(moves):,}", ""]
    print_table(["Figure", "Measured", "Target"], [size, *rows(moves)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1000, help="the first game's")
    parser.add_argument("--mates", action="store_true")
    given = parser.parse_args()
    read = read_pgn(given.file.read_bytes()) if given.file else ()
    lines = [(game.start.fen(), list(map(str, game.moves))) for game in read if game.start]
    if given.mates:
        missed = [line[0] for line in lines if not sees_the_mate(line)]
        print(f"{len(lines) - len(missed)} of {len(lines)} mates seen.", *missed, sep="\n")
    else:
        report(lines, range(given.seed, given.seed + given.games))

"""Stockfish scores the positions a random move away from those of its games.

A search meets far more of those than of well-played ones. They are cheap too: at depth 1, a move
whose line has no reply is scored by Stockfish's evaluation alone.
"""

import random
import subprocess
from collections.abc import Iterator
from pathlib import Path

from bench.matches.install import stockfish
from bonkcade.gambit.rules.board import SQUARE_NAMES, TURN, Board, after
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.notation import write_fen
from bonkcade.gambit.rules.variants import CLASSIC
from tools.network.labelling import RECORD, answers

_MOVES = 5
_AT_ONCE = 32
_LOPSIDED = 500  # Only half of these positions are used.


def label(path: Path, games: Path) -> None:
    dice, played = random.Random(games.name), RECORD.iter_unpack(games.read_bytes())
    boards = [board for board, score in played if abs(score) < _LOPSIDED or dice.random() < 0.5]
    write(path, boards, _MOVES)


def write(path: Path, boards: list[Board], tries: int) -> None:
    dice, pipe = random.Random(path.name), subprocess.PIPE
    with subprocess.Popen(stockfish(), stdin=pipe, stdout=pipe, text=True) as engine:
        print(f"setoption name MultiPV value {tries}", file=engine.stdin)
        batches = (boards[at : at + _AT_ONCE] for at in range(0, len(boards), _AT_ONCE))
        records = [each for batch in batches for each in _records(engine, batch, tries, dice)]
    path.write_bytes(b"".join(records))


def _records(
    engine: subprocess.Popen[str], boards: list[Board], tries: int, dice: random.Random
) -> Iterator[bytes]:
    questions = []
    for board in boards:
        steps = [step for step in CLASSIC.steps(board) if not step[2]]
        chosen = dice.sample(steps, min(tries, len(steps)))
        moves = " ".join(SQUARE_NAMES[origin] + SQUARE_NAMES[at] for origin, at, _ in chosen)
        questions.append(f"position fen {write_fen(board, 0, 1)}\ngo depth 1 searchmoves {moves}")
    for board, lines in zip(boards, answers(engine, questions), strict=True):
        for line in lines:
            move = line.rpartition(" pv ")[2].strip()
            if " cp " in line and len(move) == 4:
                child = after(
                    board, (SQUARE_NAMES.index(move[:2]), SQUARE_NAMES.index(move[2:]), 0)
                )
                if not in_check(child, child[TURN]):
                    yield RECORD.pack(child, -int(line.split(" cp ")[1].split()[0]))

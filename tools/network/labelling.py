"""Stockfish plays itself, quickly and with some random moves, and scores each quiet position."""

import random
import struct
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bench.matches.install import stockfish
from bonkcade.gambit import Position
from bonkcade.gambit.rules.board import (
    BISHOP,
    KNIGHT,
    QUEEN,
    ROOK,
    SQUARE_NAMES,
    TURN,
    Board,
    Step,
    after,
)
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.notation import write_fen
from bonkcade.gambit.rules.variants import legal_steps

RECORD = struct.Struct("<68sh")  # A board, and its score for the mover in hundredths of a pawn.

DEPTH = 4
_RANDOM_SHARE = 0.03  # Of the moves after the opening. People's games have lopsided positions too.
_MOST_PLIES = 220
_HOPELESS = 1000
_MOST_LEVEL_PLIES = 16  # In a row, late in a game. A dead draw teaches little.
_PROMOTIONS = {"": 0, "q": QUEEN, "r": ROOK, "b": BISHOP, "n": KNIGHT}


class Labeller:
    """It speaks UCI itself, because python-chess takes longer over a move than Stockfish does."""

    def __init__(self, engine: subprocess.Popen[str]) -> None:
        assert engine.stdin
        assert engine.stdout
        self._to, self._from = engine.stdin, engine.stdout

    def game(self, seed: int) -> Iterator[tuple[Board, int]]:
        dice, board = random.Random(seed), Position.start().board
        opening, seen, level = dice.randrange(2, 9), Counter[Board](), 0
        for ply in range(_MOST_PLIES):
            found = self._search(board)
            if not found or seen[board] or level > _MOST_LEVEL_PLIES:
                return
            step, score = found
            if not (board[step[1]] or step[2] or in_check(board, board[TURN]) or ply < 4):
                yield board, score
            if abs(score) > _HOPELESS and dice.random() < 0.3:
                return
            if ply < opening or dice.random() < _RANDOM_SHARE:
                step = dice.choice(legal_steps(board))
            seen[board], level = 1, level + 1 if ply > 70 and abs(score) < 15 else 0
            board = after(board, step)

    def _search(self, board: Board) -> tuple[Step, int] | None:
        """None if there is a mate on the board or in sight."""
        print(f"position fen {write_fen(board, 0, 1)}\ngo depth {DEPTH}", file=self._to, flush=True)
        info = ""
        while not (line := self._from.readline()).startswith("bestmove"):
            info = line
        move = line.split()[1]
        if " cp " not in info or move == "(none)":
            return None
        step = SQUARE_NAMES.index(move[:2]), SQUARE_NAMES.index(move[2:4]), _PROMOTIONS[move[4:]]
        return step, int(info.split(" cp ")[1].split()[0])


def label(path: Path, seeds: range) -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen(stockfish(), stdin=pipe, stdout=pipe, text=True) as engine:
        labeller = Labeller(engine)
        records = [RECORD.pack(*each) for seed in seeds for each in labeller.game(seed)]
    path.write_bytes(b"".join(records))

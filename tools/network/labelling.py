"""Stockfish plays itself, quickly and with some random moves, and scores each quiet position."""

import random
import struct
import subprocess
from collections.abc import Generator, Iterator
from itertools import islice
from pathlib import Path
from typing import TypeAlias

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

RECORD = struct.Struct("<69sh")  # A board, and its score for the mover in hundredths of a pawn.

DEPTH = 4
_AT_ONCE = 64  # Games. Waiting for each answer in turn would take longer than the search does.
_RANDOM_SHARE = 0.03  # Of the moves after the opening. People's games have lopsided positions too.
_MOST_PLIES = 220
_HOPELESS = 1000
_MOST_LEVEL_PLIES = 16  # In a row, late in a game. A dead draw teaches little.
_PROMOTIONS = {"": 0, "q": QUEEN, "r": ROOK, "b": BISHOP, "n": KNIGHT}

Answer: TypeAlias = tuple[Step, int] | None  # None if there is a mate on the board or in sight.


def game(seed: int, records: list[bytes]) -> Generator[Board, Answer, None]:
    """Asks for each position to be searched, and adds the quiet ones to `records`."""
    dice, board = random.Random(seed), Position.start().board
    opening, seen, level = dice.randrange(2, 9), set[Board](), 0
    for ply in range(_MOST_PLIES):
        found = yield board
        if not found or board in seen or level > _MOST_LEVEL_PLIES:
            return
        step, score = found
        if not (board[step[1]] or step[2] or ply < 4 or in_check(board, board[TURN])):
            records.append(RECORD.pack(board, score))
        if abs(score) > _HOPELESS and dice.random() < 0.3:
            return
        if ply < opening or dice.random() < _RANDOM_SHARE:
            step = dice.choice(legal_steps(board))
        level = level + 1 if ply > 70 and abs(score) < 15 else 0
        seen.add(board)
        board = after(board, step)


def answers(engine: subprocess.Popen[str], questions: list[str]) -> Iterator[list[str]]:
    """It speaks UCI itself, because python-chess takes longer over a move than Stockfish does."""
    assert engine.stdout
    print("\n".join(questions), file=engine.stdin, flush=True)
    for _ in questions:
        lines = [engine.stdout.readline()]
        while not lines[-1].startswith("bestmove"):
            lines.append(next(engine.stdout))
        yield lines


def _search(engine: subprocess.Popen[str], boards: list[Board]) -> Iterator[Answer]:
    questions = [f"position fen {write_fen(board, 0, 1)}\ngo depth {DEPTH}" for board in boards]
    for *_, info, last in answers(engine, questions):
        move = last.split()[1]
        if " cp " not in info or move == "(none)":
            yield None
            continue
        step = SQUARE_NAMES.index(move[:2]), SQUARE_NAMES.index(move[2:4]), _PROMOTIONS[move[4:]]
        yield step, int(info.split(" cp ")[1].split()[0])


def label(path: Path, seeds: range) -> None:
    pipe, records = subprocess.PIPE, list[bytes]()
    waiting = (game(seed, records) for seed in seeds)
    playing: dict[Generator[Board, Answer, None], Board] = {}
    with subprocess.Popen(stockfish(), stdin=pipe, stdout=pipe, text=True) as engine:
        while playing := playing | {g: next(g) for g in islice(waiting, _AT_ONCE - len(playing))}:
            found = list(_search(engine, list(playing.values())))
            for each, answer in zip(list(playing), found, strict=True):
                try:
                    playing[each] = each.send(answer)
                except StopIteration:
                    del playing[each]
    path.write_bytes(b"".join(records))

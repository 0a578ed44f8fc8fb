"""Scores positions by Stockfish 15.1's own network, which is in the public domain.

Asking Stockfish takes fifty times as long as working the sums out here. `check` compares the two.
"""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bench.matches.install import stockfish
from bonkcade.gambit.rules.board import BLACK, KIND_BITS, KING, TURN, Board
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.notation import write_fen
from tools.network.jit import jit

_PLACINGS = 11 * 64  # The two kings share a plane. There is a set for each place of one's own.
_INPUTS, _UNITS, _STAGES = 32 * _PLACINGS, 1024, 8
_PAWN = 361  # In the network's own units.
_FIRST_LAYER = np.dtype(
    [
        ("hash", "<u4"),
        ("bias", "<i2", _UNITS),
        ("weights", "<i2", (_INPUTS, _UNITS)),
        ("worths", "<i4", (_INPUTS, _STAGES)),
    ]
)
_LATER_LAYERS = np.dtype(
    [
        ("hash", "<u4"),
        ("second_bias", "<i4", 16),
        ("second", "i1", (16, _UNITS)),
        ("third_bias", "<i4", 32),
        ("third", "i1", (32, 32)),
        ("last_bias", "<i4"),
        ("last", "i1", 32),
    ]
)


class Teacher(NamedTuple):
    bias: NDArray[np.int16]
    weights: NDArray[np.int16]
    worths: NDArray[np.int32]
    second_bias: NDArray[np.float32]  # From here on, there is one for each stage of a game.
    second: NDArray[np.float32]
    third_bias: NDArray[np.float32]
    third: NDArray[np.float32]
    last_bias: NDArray[np.float32]
    last: NDArray[np.float32]


def load() -> Teacher:
    with TemporaryDirectory() as folder:
        _ask(f"export_net {folder}/net")
        data = Path(folder, "net").read_bytes()
    start = len(data) - _FIRST_LAYER.itemsize - _STAGES * _LATER_LAYERS.itemsize
    first = np.frombuffer(data, _FIRST_LAYER, 1, start)[0]
    later = np.frombuffer(data, _LATER_LAYERS, _STAGES, start + _FIRST_LAYER.itemsize)
    early, late = Teacher._fields[:3], Teacher._fields[3:]
    return Teacher(*(first[n].copy() for n in early), *(later[n].astype("f") for n in late))


def check(teacher: Teacher, boards: list[Board]) -> None:
    """Another version of Stockfish has another network."""
    boards = [board for board in boards if not in_check(board, board[TURN])]
    said = _ask("\n".join(f"position fen {write_fen(board, 0, 1)}\neval" for board in boards))
    totals = re.findall(r"([-+ ]) *([\d.]+) +\| <-- this bucket", said)
    cells = np.array([list(board) for board in boards], np.uint8)
    theirs = np.array([100 * float(sign + size) for sign, size in totals])
    if not np.allclose(scores(teacher, cells), theirs, atol=2):
        raise SystemExit("This Stockfish scores positions differently. Install version 15.1.")


def _ask(commands: str) -> str:
    return subprocess.check_output(stockfish(), input=commands, text=True)


@jit
def scores(teacher: Teacher, boards: NDArray[np.uint8]) -> NDArray[np.float32]:
    """For the mover, in hundredths of a pawn. It is quickest if each board is like the last.

    Each side keeps sums for every square of its king, and counts in only the pieces that differ.
    """
    counted, found = np.zeros((2, 64, 64), np.uint8), np.empty(len(boards), np.float32)
    sums, worths = np.zeros((2, 64, _UNITS), np.int16), np.zeros((2, 64, _STAGES), np.int32)
    sums += teacher.bias
    levels = np.empty((2, _UNITS // 2), np.float32)
    for at, board in enumerate(boards):
        stage, lead = int(np.count_nonzero(board[:TURN]) - 1) // 4, 0
        for side in range(2):
            king, is_waiting = 0, int(BLACK * side != board[TURN])
            while board[king] != BLACK * side | KING:
                king += 1
            own = sums[side, king]
            _follow(teacher, board, side, king, counted[side, king], own, worths[side, king])
            _pair_up(own[: _UNITS // 2], own[_UNITS // 2 :], levels[is_waiting])
            lead += worths[side, king, stage] * (1 - 2 * is_waiting)
        found[at] = (lead / 2 + _later_layers(teacher, stage, levels.ravel())) / 16 * 100 / _PAWN
    return found


@jit
def _follow(
    teacher: Teacher,
    board: NDArray[np.uint8],
    side: int,
    king: int,
    counted: NDArray[np.uint8],
    sums: NDArray[np.int16],
    worths: NDArray[np.int32],
) -> None:
    turn = 56 * side ^ (0 if king & 4 else 7)  # From its own end, with its king on the right.
    first = _PLACINGS * (31 - 4 * ((king ^ turn) >> 3) - ((king ^ turn) & 3))
    for square in range(64):
        if counted[square] == board[square]:
            continue
        for piece, times in (counted[square], np.int16(-1)), (board[square], np.int16(1)):
            if piece:
                plane = min(2 * (piece & KIND_BITS) - 2 + (piece // BLACK ^ side), 10)
                row = first + 64 * plane + (square ^ turn)
                for unit in range(_UNITS):
                    sums[unit] += times * teacher.weights[row, unit]
                for stage in range(_STAGES):
                    worths[stage] += times * teacher.worths[row, stage]
        counted[square] = board[square]


@jit
def _pair_up(
    left: NDArray[np.int16], right: NDArray[np.int16], levels: NDArray[np.float32]
) -> None:
    for unit in range(len(levels)):
        levels[unit] = np.int32(min(max(left[unit], 0), 127) * min(max(right[unit], 0), 127) >> 7)


@jit
def _later_layers(teacher: Teacher, stage: int, levels: NDArray[np.float32]) -> float:
    second = teacher.second[stage] @ levels + teacher.second_bias[stage]
    both = np.zeros(32, np.float32)
    for unit in range(15):
        both[unit] = min(np.floor(second[unit] ** 2 / 2**19), 127)
        both[15 + unit] = min(max(np.floor(second[unit] / 64), 0), 127)
    third = teacher.third[stage] @ both + teacher.third_bias[stage]
    total = teacher.last_bias[stage] + second[15] * 9600 / (127 * 64)  # One unit skips the third.
    for unit in range(32):
        total += teacher.last[stage, unit] * min(max(np.floor(third[unit] / 64), 0), 127)
    return float(total)

"""Labelled positions, as the inputs of the plain evaluation and of the network."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from bonkcade.gambit.kernel.evaluate import PHASE_SHARES, PHASES
from bonkcade.gambit.kernel.network import INPUTS, PLANES, STAGES
from bonkcade.gambit.rules.board import BLACK, KIND_BITS, KING, TURN
from tools.network.jit import jit

Floats: TypeAlias = NDArray[np.float32]
Places: TypeAlias = NDArray[np.int64]
Cells: TypeAlias = NDArray[np.uint8]

ODDS = 230  # A lead of this many hundredths is odds of e to 1.
_RECORD = np.dtype([("cells", np.uint8, 64), ("score", "<i2")])
_MOST_LEAD = 1500
_PLANES, _SHARES = np.array(PLANES), np.array(PHASE_SHARES)


@dataclass(frozen=True)
class Positions:
    """Each is turned so that White is to move."""

    cells: Cells
    scores: Floats

    @staticmethod
    def of(boards: Cells, scores: NDArray[np.floating]) -> "Positions":
        """The scores are the mover's."""
        cells, turned = boards[:, :TURN].copy(), boards[:, TURN] > 0
        flipped = cells[turned].reshape(-1, 8, 8)[:, ::-1].reshape(-1, 64)
        cells[turned] = flipped ^ (flipped > 0) * np.uint8(BLACK)
        return Positions(cells, scores.clip(-_MOST_LEAD, _MOST_LEAD).astype("f"))

    @staticmethod
    def read(paths: Sequence[Path]) -> "Positions":
        files = [np.memmap(path, _RECORD, "r") for path in paths]
        scores = np.concatenate([file["score"] for file in files], dtype=np.float32)
        return Positions(np.concatenate([file["cells"] for file in files]), scores)

    def write(self, path: Path) -> None:
        records = np.empty(len(self), _RECORD)
        records["cells"], records["score"] = self.cells, self.scores.round()
        records.tofile(path)

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: Places) -> "Positions":
        return Positions(self.cells.take(rows, 0), self.scores[rows])

    def sample(self, count: int) -> "Positions":
        return self[np.arange(0, len(self), 1 + len(self) // count)]

    def stages(self) -> Places:
        return np.asarray(np.minimum((_counts(self.cells) - 1) // 4, STAGES - 1))

    def plain_inputs(self) -> csr_array:
        """A column for each kind, square, and middlegame or endgame."""
        rows, squares = np.divmod(np.flatnonzero(self.cells > 0), 64)
        codes = self.cells[rows, squares].astype(np.int32)
        shares = np.bincount(rows, _SHARES[codes & KIND_BITS])
        middle, signs = np.minimum(shares, PHASES)[rows] / PHASES, 1 - codes // BLACK * 2
        first = 2 * (64 * (codes & KIND_BITS) + (squares ^ 56 * (codes // BLACK)))
        values = np.stack([signs * middle, signs * (1 - middle)], 1, dtype=np.float32).ravel()
        columns = np.stack([first, first + 1], 1).ravel()
        starts = np.concatenate([[0], 2 * _counts(self.cells).cumsum()])
        return csr_array((values, columns, starts), shape=(len(self), 8 * 64 * 2))

    def plain_scores(self, weights: Floats) -> Floats:
        """The same as `plain_inputs() @ weights`, which would not fit in memory."""
        return _plain_scores(self.cells, weights.reshape(8, 64, 2))

    def views(self) -> csr_array:
        """Two rows for each position: the mover's view, and the other side's."""
        columns, starts = _views(self.cells)
        ones = np.ones(len(columns), np.int8)
        return csr_array((ones, columns, starts), shape=(2 * len(self), INPUTS))

    def error(self, guesses: Floats) -> float:
        """The mean squared error in the chance of winning."""
        return float(np.mean((chance(guesses) - chance(self.scores)) ** 2))


def chance(lead: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-lead / ODDS)))


def lead_for(chances: float) -> int:
    return round(ODDS * math.log(chances / (1 - chances)))


@jit
def _counts(cells: Cells) -> Places:
    counts = np.zeros(len(cells), np.int64)
    for at in range(len(cells)):
        for square in range(64):
            counts[at] += cells[at, square] != 0
    return counts


@jit
def _plain_scores(cells: Cells, weights: Floats) -> Floats:
    scores = np.empty(len(cells), np.float32)
    for at, board in enumerate(cells):
        middle, end, phase = 0.0, 0.0, 0
        for square, code in enumerate(board):
            kind, place = code & KIND_BITS, square ^ 56 * (code >> 3)
            sign = (code != 0) - 2 * (code >> 3)
            middle += sign * weights[kind, place, 0]
            end += sign * weights[kind, place, 1]
            phase += _SHARES[kind]
        scores[at] = end + (middle - end) * min(phase, PHASES) / PHASES
    return scores


@jit
def _views(cells: Cells) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Every view's inputs in one list, and where each view starts."""
    columns, starts = np.empty(64 * len(cells), np.int32), np.zeros(2 * len(cells) + 1, np.int32)
    squares, turns = np.empty(65, np.int64), np.zeros(2, np.int64)
    for at, board in enumerate(cells):
        count = 0
        for square in range(64):
            squares[count] = square
            count += board[square] != 0
        for square in squares[:count]:
            if board[square] & KIND_BITS == KING:
                turns[board[square] >> 3] = 56 * (board[square] >> 3) ^ (7 if square & 4 else 0)
        for side in range(2):
            start = starts[2 * at + side]
            for place, square in enumerate(squares[:count]):
                plane = _PLANES[board[square] ^ BLACK * side]
                columns[start + place] = 64 * plane + (square ^ turns[side])
            starts[2 * at + side + 1] = start + count
    return columns[: starts[-1]], starts

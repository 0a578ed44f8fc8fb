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
from tools.network.quiet import are_quiet

Floats: TypeAlias = NDArray[np.float32]
Places: TypeAlias = NDArray[np.int64]

_RECORD = np.dtype([("board", np.uint8, 69), ("score", "<i2")])  # As `labelling.RECORD`.
ODDS = 230  # A lead of this many hundredths is odds of e to 1.
_MOST_LEAD = 1500
_CHUNK = 5000
_PLANES = np.array(PLANES, np.int32)


@dataclass(frozen=True)
class Positions:
    """Each is turned so that White is to move."""

    cells: NDArray[np.uint8]
    scores: Floats

    @staticmethod
    def read(paths: Sequence[Path]) -> "Positions":
        """Only the quiet ones."""
        cells, scores = [], []
        for records in (np.fromfile(path, _RECORD) for path in paths):
            boards, turned = records["board"][:, :TURN].copy(), records["board"][:, TURN] > 0
            boards[turned] = from_the_other_end(boards[turned])
            quiet = are_quiet(boards)
            cells.append(boards[quiet])
            scores.append(records["score"][quiet].clip(-_MOST_LEAD, _MOST_LEAD))
        return Positions(np.concatenate(cells), np.concatenate(scores, dtype=np.float32))

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: Places | slice) -> "Positions":
        return Positions(self.cells[rows], self.scores[rows])

    def stages(self) -> Places:
        return np.asarray(np.minimum((np.count_nonzero(self.cells, 1) - 1) // 4, STAGES - 1))

    def plain_inputs(self) -> csr_array:
        """A column for each kind, square, and middlegame or endgame."""
        rows, squares = np.divmod(np.flatnonzero(self.cells > 0), 64)
        codes = self.cells[rows, squares].astype(np.int32)
        shares = np.bincount(rows, np.array(PHASE_SHARES)[codes & KIND_BITS])
        middle, signs = np.minimum(shares, PHASES)[rows] / PHASES, 1 - codes // BLACK * 2
        first = 2 * (64 * (codes & KIND_BITS) + (squares ^ 56 * (codes // BLACK)))
        values = np.stack([signs * middle, signs * (1 - middle)], 1, dtype=np.float32).ravel()
        columns = np.stack([first, first + 1], 1).ravel()
        return csr_array((values, columns, 2 * _starts(self.cells)), shape=(len(self), 8 * 64 * 2))

    def plain_scores(self, weights: Floats) -> Floats:
        chunks = (self[at : at + _CHUNK] for at in range(0, len(self), _CHUNK))
        return np.concatenate([chunk.plain_inputs() @ weights for chunk in chunks])

    def views(self) -> csr_array:
        """Two rows for each position: the mover's view, and the other side's."""
        cells = np.stack([self.cells, from_the_other_end(self.cells)], 1).reshape(-1, 64)
        mirrors = ((cells == KING).argmax(1) & 4 > 0) * 7
        at = np.flatnonzero(cells > 0)
        columns = 64 * _PLANES[cells.ravel()[at]] + (at & 63 ^ mirrors[at >> 6])
        ones = np.ones(len(at), np.float32)
        return csr_array((ones, columns, _starts(cells)), shape=(len(cells), INPUTS))

    def error(self, guesses: Floats) -> float:
        """The mean squared error in the chance of winning."""
        return float(np.mean((chance(guesses) - chance(self.scores)) ** 2))


def chance(lead: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-lead / ODDS)))


def lead_for(chances: float) -> int:
    return round(ODDS * math.log(chances / (1 - chances)))


def _starts(cells: NDArray[np.uint8]) -> Places:
    """Where each board's pieces start, in a list of them all."""
    return np.concatenate([[0], np.count_nonzero(cells, 1).cumsum()])


def from_the_other_end(cells: NDArray[np.uint8]) -> NDArray[np.uint8]:
    flipped = cells.reshape(-1, 8, 8)[:, ::-1].reshape(-1, 64)
    return np.asarray(flipped ^ (flipped > 0) * np.uint8(BLACK))

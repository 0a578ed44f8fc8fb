"""Gradient descent, by Adam, on the squared error in the chance of winning.

The network learns what the plain evaluation gets wrong.
"""

from collections.abc import Iterator
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from bonkcade.core.kernel.layer import FULL, OUTPUT_SHIFT
from tools.network.jit import jit
from tools.network.positions import ODDS, Floats, Places, chance

OUTPUT_STEP = FULL * FULL / 2**OUTPUT_SHIFT  # In hundredths of a pawn, at a unit's full level.

_RATE = 0.003
_OUTPUT_PACE = 100  # The outputs are in hundredths of a pawn.


class Examples(Protocol):
    """A game's labelled positions."""

    @property
    def scores(self) -> Floats: ...

    def __len__(self) -> int: ...

    def __getitem__(self, rows: Places) -> Self: ...

    def stages(self) -> Places: ...

    def views(self) -> csr_array: ...


class Model:
    def __init__(self, inputs: int, units: int, stages: int) -> None:
        dice = np.random.default_rng(0)
        self.rows = dice.normal(0, 0.03, (inputs + 1, units)).astype("f")  # The last is the bias.
        self.rows[-1] = 0.25
        # Each stage's output is the shared one plus its own.
        first = dice.normal(0, 15, units)
        self._shared = np.concatenate([first, -first], dtype="f")
        self._own = np.zeros((stages, 2 * units), "f")

    @property
    def outputs(self) -> Floats:
        return (self._shared + self._own).clip(-FULL * OUTPUT_STEP, FULL * OUTPUT_STEP)

    def train(
        self, positions: Examples, bases: Floats, epochs: int, batch: int, decay: float
    ) -> Iterator[None]:
        """Pauses after each pass. `bases` are the plain evaluation's scores.

        Every weight shrinks by `decay` times the rate, at each step.
        """
        values = [self.rows.ravel(), self._shared, self._own.ravel()]
        paces = [1, _OUTPUT_PACE, _OUTPUT_PACE / 3]
        moments = [np.zeros((2, len(each)), "f") for each in values]
        dice, batches = np.random.default_rng(1), len(positions) // batch
        for epoch in range(epochs):
            order = dice.permutation(len(positions))[: batches * batch].reshape(batches, batch)
            for step, rows in enumerate(order, epoch * batches + 1):
                rate = _RATE * min(1 - step / (epochs * batches), step / 200)
                slopes = self._slopes(positions[rows], bases[rows])
                for value, slope, moment, pace in zip(values, slopes, moments, paces, strict=True):
                    knobs = np.array([rate * pace, 1 - rate * decay, max(0.001, 1 / step)], "f")
                    _descend(value, slope.ravel(), *moment, *knobs)
                self.rows.clip(-1, 1, out=self.rows)
            yield

    def correction(self, positions: Examples) -> Floats:
        sums = positions.views() @ self.rows[:-1] + self.rows[-1]
        levels = sums.clip(0, 1).reshape(len(positions), -1)
        return np.asarray((levels * levels * self.outputs[positions.stages()]).sum(1))

    def _slopes(self, batch: Examples, bases: Floats) -> list[Floats]:
        views, outputs = batch.views(), self.outputs.reshape(len(self._own), 2, -1)
        facts = views.indices, views.indptr, batch.stages(), bases, chance(batch.scores)
        by_row, by_stage = _blame(self.rows, outputs, *facts)
        return [by_row, by_stage.sum(0), by_stage]


@jit
def _blame(
    rows: Floats,
    outputs: Floats,
    inputs: NDArray[np.int32],
    starts: NDArray[np.int32],
    stages: Places,
    bases: Floats,
    wanted: Floats,
) -> tuple[Floats, Floats]:
    """The error's slope by each of `rows` and `outputs`."""
    by_row, by_output, units = np.zeros_like(rows), np.zeros_like(outputs), rows.shape[1]
    levels, by_unit = np.empty((2, units), np.float32), np.empty(units, np.float32)
    zero, one = np.float32(0), np.float32(1)
    for at, stage in enumerate(stages):
        score = bases[at]
        for side in range(2):
            for unit in range(units):
                levels[side, unit] = rows[-1, unit]
            for place in range(starts[2 * at + side], starts[2 * at + side + 1]):
                row = inputs[place]
                for unit in range(units):
                    levels[side, unit] += rows[row, unit]
            for unit in range(units):
                level = levels[side, unit] = min(max(levels[side, unit], zero), one)
                score += level * level * outputs[stage, side, unit]
        chances = 1 / (1 + np.exp(-score / ODDS))
        # The constant keeps large leads in order, where the chance of winning no longer moves.
        miss = np.float32((chances - wanted[at]) * (chances * (1 - chances) + 0.03))
        for side in range(2):
            for unit in range(units):
                level = levels[side, unit]
                by_output[stage, side, unit] += miss * level * level
                by_unit[unit] = miss * outputs[stage, side, unit] * (level if level < one else zero)
                by_row[-1, unit] += by_unit[unit]
            for place in range(starts[2 * at + side], starts[2 * at + side + 1]):
                row = inputs[place]
                for unit in range(units):
                    by_row[row, unit] += by_unit[unit]
    return by_row, by_output


@jit
def _descend(
    values: Floats,
    slopes: Floats,
    drifts: Floats,
    spreads: Floats,
    stride: float,
    kept: float,
    freshness: float,
) -> None:
    for at, slope in enumerate(slopes):
        # The least push keeps an unused weight's drift from numbers so small that they are slow.
        drifts[at] += np.float32(0.1) * (slope + np.float32(1e-15) - drifts[at])
        spreads[at] += freshness * (slope * slope + np.float32(1e-8) - spreads[at])
        values[at] = kept * values[at] - stride * drifts[at] / np.sqrt(spreads[at])

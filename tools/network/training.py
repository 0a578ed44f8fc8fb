"""Gradient descent, by Adam, on the squared error in the chance of winning.

The network learns what the plain evaluation gets wrong.
"""

from collections.abc import Iterator
from typing import Protocol, Self

import numpy as np
from scipy.sparse import csr_array

from bonkcade.core.kernel.layer import FULL, OUTPUT_SHIFT, UNITS
from tools.network.positions import Floats, Places, chance

OUTPUT_STEP = FULL * FULL / 2**OUTPUT_SHIFT  # In hundredths of a pawn, at a unit's full level.

_BATCH = 1024
_RATE = 0.003
_OUTPUT_PACE = 100  # The outputs are in hundredths of a pawn.


class Examples(Protocol):
    """A game's labelled positions."""

    @property
    def scores(self) -> Floats: ...

    def __len__(self) -> int: ...

    def __getitem__(self, rows: Places) -> Self: ...

    def stages(self) -> Places: ...

    def views(self) -> csr_array | Floats: ...


class Model:
    def __init__(self, inputs: int, stages: int) -> None:
        dice = np.random.default_rng(0)
        self.weights = dice.normal(0, 0.03, (inputs, UNITS)).astype("f")
        self.bias = np.full(UNITS, 0.25, "f")
        # Each stage's output is the shared one plus its own.
        first = dice.normal(0, 15, UNITS)
        self._shared = np.concatenate([first, -first], dtype="f")
        self._own = np.zeros((stages, 2 * UNITS), "f")

    @property
    def outputs(self) -> Floats:
        return (self._shared + self._own).clip(-FULL * OUTPUT_STEP, FULL * OUTPUT_STEP)

    def train(
        self, positions: Examples, bases: Floats, epochs: int, decay: float = 0.02
    ) -> Iterator[None]:
        """Pauses after each pass. `bases` are the plain evaluation's scores.

        Every weight shrinks by `decay` times the rate, at each step.
        """
        values = [self.weights, self.bias, self._shared, self._own]
        paces = [1, 1, _OUTPUT_PACE, _OUTPUT_PACE / 3]
        drifts, spreads = ([np.zeros_like(each) for each in values] for _ in range(2))
        dice, batches = np.random.default_rng(1), len(positions) // _BATCH
        for epoch in range(epochs):
            order = dice.permutation(len(positions))[: batches * _BATCH].reshape(batches, _BATCH)
            for step, rows in enumerate(order, epoch * batches + 1):
                rate = _RATE * min(1 - step / (epochs * batches), step / 200)
                slopes = self._slopes(positions[rows], bases[rows])
                for value, slope, drift, spread, pace in zip(
                    values, slopes, drifts, spreads, paces, strict=True
                ):
                    drift += 0.1 * (slope - drift)
                    spread += max(0.001, 1 / step) * (slope * slope - spread)
                    value -= rate * (pace * drift / (np.sqrt(spread + 1e-8)) + decay * value)
                for value in values[:2]:
                    value.clip(-1, 1, out=value)
            yield

    def correction(self, positions: Examples) -> Floats:
        levels = (positions.views() @ self.weights + self.bias).clip(0, 1).reshape(-1, 2 * UNITS)
        return np.asarray((levels * levels * self.outputs[positions.stages()]).sum(1))

    def _slopes(self, batch: Examples, bases: Floats) -> list[Floats]:
        views, stages, outputs = (
            batch.views(),
            np.eye(len(self._own), dtype="f")[batch.stages()],
            self.outputs,
        )
        levels = (views @ self.weights + self.bias).clip(0, 1).reshape(-1, 2 * UNITS)
        squares = levels * levels
        chances = chance(bases + (squares @ outputs.T * stages).sum(1))
        # The constant keeps large leads in order, where the chance of winning no longer moves.
        misses = (
            stages * ((chances - chance(batch.scores)) * (chances * (1 - chances) + 0.03))[:, None]
        )
        by_stage = misses.T @ squares
        by_unit = (misses @ outputs * levels * (levels < 1)).reshape(-1, UNITS)
        return [views.T @ by_unit, by_unit.sum(0), by_stage.sum(0), by_stage]

"""Gradient descent, by Adam, on the squared error in the chance of winning."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bonkcade.core.weights import read_table
from bonkcade.gambit.bot.evaluate import WEIGHTS
from bonkcade.gambit.bot.network import BIAS, SCALE, UNITS
from tools.network.terms import Samples

Floats = NDArray[np.float32]

_ODDS = 230  # A lead of this many hundredths is odds of e to 1.
_LABEL_SCALE = 1.15  # Brings Stockfish's pawn to ours, which the search's margins are set by.
_BATCH = 1024
_RATE = 0.45  # In hundredths of a pawn.
_DECAY = 1e-4  # Of every weight, at each step of that size.
_HELD_OUT = 60_000  # The last positions, which come from games of their own.
_LINEAR = 2  # The first two units are never cut off, and start as the plain evaluation.
_ALWAYS_ON = 8000


class Model:
    def __init__(self, samples: Samples) -> None:
        self._samples, names = samples, samples.names
        self.weights = np.random.default_rng(0).normal(0, 4, (len(names) + 1, 2 * UNITS))
        self.weights = self.weights.astype(np.float32)  # The last row is the bias.
        self.weights[:, [0, 1, UNITS, UNITS + 1]] = 0
        plain = read_table(WEIGHTS)
        self.weights[:-1, :_LINEAR] = [plain.get(name, [0, 0])[::-1] for name in names]
        self.weights[-1, :_LINEAR] = _ALWAYS_ON
        # A term that counts in tens takes smaller steps, and a small share of the first noise.
        first = samples.counts[:100_000]
        typical = (first.sum(axis=(0, 1)) + 1) / ((first > 0).sum(axis=(0, 1)) + 1)
        self._pace = 1 / np.array([*typical, 1], np.float32)[:, None]
        self.weights[:, _LINEAR:UNITS] *= self._pace
        self.weights[:, UNITS + _LINEAR :] *= self._pace

    def train(self, epochs: int) -> Iterator[float]:
        """Gives the error on the held-out positions after each pass."""
        studied, dice = len(self._samples.labels) - _HELD_OUT, np.random.default_rng(1)
        drift, spread, batches = (
            np.zeros_like(self.weights),
            np.zeros_like(self.weights),
            studied // _BATCH,
        )
        for epoch in range(epochs):
            order = dice.permutation(studied)[: batches * _BATCH].reshape(batches, _BATCH)
            for step, rows in enumerate(order, epoch * batches + 1):
                gradient = self._gradient(rows)
                drift += 0.1 * (gradient - drift)
                spread += max(0.002, 1 / step) * (gradient * gradient - spread)
                left = min(1.0, 1.3 * (1 - step / (epochs * batches)), step / 100)
                self.weights -= left * _RATE * self._pace * drift / (np.sqrt(spread) + 1e-7)
                self.weights[:-1, _LINEAR:] *= 1 - left * _DECAY
            yield self.error(self._forward(np.arange(studied, studied + _HELD_OUT))[0])

    def error(self, scores: Floats) -> float:
        labels = self._samples.labels[-_HELD_OUT:]
        return float(np.mean((_chance(scores[-_HELD_OUT:]) - _chance(_LABEL_SCALE * labels)) ** 2))

    def rows(self) -> Iterator[str]:
        whole = np.rint(SCALE * self.weights).astype(int)
        named = zip([*self._samples.names, BIAS], whole, strict=True)
        return (f"{name}: {' '.join(map(str, values))}" for name, values in named)

    def _forward(self, rows: NDArray[np.int64]) -> tuple[Floats, Floats, Floats]:
        """The scores, the counts, and how much each unit of each side's view sways the score."""
        counts = self._samples.counts[rows].reshape(2 * len(rows), -1).astype(np.float32)
        sums = (counts @ self.weights[:-1] + self.weights[-1]).reshape(len(rows), 2, -1)
        views = sums[:, :, :UNITS] + sums[:, ::-1, UNITS:]
        phases = self._samples.phases[rows]
        shares = np.tile(np.stack([1 - phases, phases], axis=1), UNITS // 2)
        sway = (views > 0) * np.stack([shares, -shares], axis=1)
        return (views * sway).sum(axis=(1, 2)), counts, sway

    def _gradient(self, rows: NDArray[np.int64]) -> Floats:
        scores, counts, sway = self._forward(rows)
        chances, wanted = _chance(scores), _chance(_LABEL_SCALE * self._samples.labels[rows])
        # The constant keeps large leads in order, where the chance of winning no longer moves.
        sway *= ((chances - wanted) * (chances * (1 - chances) + 0.03))[:, None, None]
        halves = np.concatenate([sway, sway[:, ::-1]], axis=2).reshape(2 * len(rows), -1)
        return np.vstack([counts.T @ halves, halves.sum(axis=0)])


def _chance(lead: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-lead / _ODDS)), np.float32)

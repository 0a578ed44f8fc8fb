"""Logistic regression of results on an evaluation's terms."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bonkcade.core.weights import PHASES, Weights
from tools.fitting.self_play import Sample

Table: TypeAlias = Mapping[str, Sequence[int]]
# Given weights, a function from a sample's position to its sum of weights and its phase.
Tallier: TypeAlias = Callable[[Weights], Callable[[Any], tuple[int, int]]]
Floats: TypeAlias = NDArray[np.float64]

RESULT_SHARE = 0.6  # The rest of a sample's target is the search's score, which is less noisy.
_SAMPLES_A_GAME = 25  # They share one result, so together they count as one.
_HELD_OUT = 0.2
_MOST_TERMS = 1024
_STEPS = 250


class Terms:
    """How often each term counts in each sample, as a sparse matrix.

    Each term's weight is given a byte of its own, so the bytes of a sum of weights are the counts.
    """

    def __init__(self, tallier: Tallier, samples: Sequence[Sample]) -> None:
        self.names: dict[str, int] = {}
        tally = tallier(lambda name: 1 << 8 * self.names.setdefault(name, len(self.names)))
        middle = int.from_bytes(b"\x80" * _MOST_TERMS)
        totals, phases = zip(*(tally(sample.position) for sample in samples), strict=True)
        data = b"".join((total + middle).to_bytes(_MOST_TERMS, "little") for total in totals)
        counts = (np.frombuffer(data, np.uint8) ^ 128).view(np.int8).reshape(len(samples), -1)
        self._rows, self._columns = np.nonzero(counts)
        self._counts = counts[self._rows, self._columns].astype(float)
        self._shares = np.array([phases, PHASES - np.array(phases)]) / PHASES

    def scores(self, weights: Floats) -> Floats:
        size = self._shares.shape[1]
        sums = [
            np.bincount(self._rows, self._counts * half[self._columns], size) for half in weights
        ]
        return np.asarray((self._shares * sums).sum(axis=0))

    def gradient(self, errors: Floats, power: int = 1) -> Floats:
        by_half = (
            self._counts**power * (errors * share**power)[self._rows] for share in self._shares
        )
        return np.array([np.bincount(self._columns, each, len(self.names)) for each in by_half])


def fit(
    tallier: Tallier, samples: Sequence[Sample], before: Table, scale: int, stray: float
) -> Table:
    """A lead of `scale` is odds of e to 1, and `stray` is how far a weight is expected to move."""
    terms = Terms(tallier, samples)
    prior = np.array([before.get(name, (0, 0)) for name in terms.names], float).T
    scores, results = np.array([sample[1:] for sample in samples]).T
    targets = RESULT_SHARE * results + (1 - RESULT_SHARE) * _chance(scores / scale)
    studied = np.arange(len(samples)) < (1 - _HELD_OUT) * len(samples)
    pull = _SAMPLES_A_GAME * 0.15 / stray**2
    curvature = terms.gradient(np.full(len(samples), 0.25 / scale**2), power=2) + pull
    weights, speed = prior.copy(), np.zeros_like(prior)
    for _ in range(_STEPS):
        ahead = weights + 0.92 * speed
        errors = studied * (_chance(terms.scores(ahead) / scale) - targets) / scale
        speed = 0.92 * speed - 0.06 * (terms.gradient(errors) + pull * (ahead - prior)) / curvature
        weights += speed
    for label, each in (("before", prior), ("after", weights)):
        error = np.mean((_chance(terms.scores(each) / scale) - results)[~studied] ** 2)
        print(f"Squared error of {sum(~studied):,} held-out results {label}: {error:.5f}")
    fitted = zip(terms.names, weights.round().astype(int).T.tolist(), strict=True)
    return {**before, **{name: (middle, end) for name, (middle, end) in fitted}}


def _chance(lead: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-lead)))

"""Fits the plain evaluation by logistic regression.

A weight is the sum of its piece's worth, its rank's, its file's and its square's own. The narrower
a part, the more it is held near 0, so a square that is seldom seen gets a sensible weight.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array, eye_array, hstack, kron

from bonkcade.gambit.kernel.exchange import WORTH
from bonkcade.gambit.rules.board import KING
from tools.network.positions import ODDS, Floats, Positions, chance

ROUGH = np.repeat([worth * (kind != KING) for kind, worth in enumerate(WORTH)], 128).astype("f")


def fit(
    positions: Positions, start: Floats, firmness: float, extra: Floats | None = None
) -> tuple[Floats, Floats]:
    """The weights, held near `start`, and a factor near 1 for each of `extra`'s columns."""
    extra = np.zeros((len(positions), 0), np.float32) if extra is None else extra
    inputs, parts, wanted = positions.plain_inputs(), _parts(), chance(positions.scores)
    base, count = inputs @ start + extra.sum(1), parts.shape[1]

    def loss(values: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        weights, factors = (parts @ values[:count]).astype("f"), values[count:].astype("f")
        chances = chance(base + inputs @ weights + extra @ factors).astype(float)
        misses, clipped = (chances - wanted).astype("f"), chances.clip(1e-9, 1 - 1e-9)
        entropy = -np.sum(wanted * np.log(clipped) + (1 - wanted) * np.log(1 - clipped))
        slope = np.concatenate([parts.T @ (inputs.T @ misses), misses @ extra])
        return ODDS * entropy + firmness * values @ values / 2, slope + firmness * values

    zeros = np.zeros(count + extra.shape[1])
    found = minimize(loss, zeros, jac=True, method="L-BFGS-B", options={"maxiter": 120}).x
    return (start + parts @ found[:count]).astype("f"), (1 + found[count:]).astype("f")


def _parts() -> csr_array:
    """How much each part adds to each weight, for one unit of its usual spread."""
    squares = np.arange(64)
    ranks, files = np.eye(8)[squares // 8], np.eye(4)[np.minimum(squares % 8, 7 - squares % 8)]
    spreads = [100 * np.ones((64, 1)), 50 * ranks, 30 * files, 20 * np.eye(64)]
    one_kind = hstack([csr_array(each) for each in spreads])
    return csr_array(kron(eye_array(8), kron(one_kind, eye_array(2))))

"""The two files of numbers that chess ships."""

import numpy as np

from bonkcade.core import loader
from bonkcade.core.kernel.layer import FULL
from bonkcade.gambit.bot.search import NETWORK, WEIGHTS
from tools.network.positions import Floats


def read() -> tuple[Floats, Floats]:
    """The network's numbers, and the plain weights."""
    network = np.frombuffer(loader.data(NETWORK), "i1")
    return network.astype("f"), np.frombuffer(loader.data(WEIGHTS), "<i2").astype("f")


def write(network: Floats, weights: Floats) -> None:
    np.rint(network).clip(-FULL, FULL).astype("i1").tofile(loader.path(NETWORK))
    np.rint(weights).astype("<i2").tofile(loader.path(WEIGHTS))

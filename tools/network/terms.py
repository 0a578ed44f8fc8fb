"""How often each of the network's terms counts for each side, in every labelled position."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bonkcade.core.weights import PHASES
from bonkcade.gambit.bot.army import Muster
from bonkcade.gambit.bot.bitboards import armies
from bonkcade.gambit.bot.evaluate import fitted
from bonkcade.gambit.bot.network import Network
from tools.network.labelling import RECORD

_MOST_TERMS = 1024


@dataclass(frozen=True)
class Samples:
    names: list[str]
    counts: NDArray[np.uint8]  # By position, then the mover or the other side, then term.
    phases: NDArray[np.float32]  # From 1 in the opening to 0.
    labels: NDArray[np.float32]
    plain: NDArray[np.float32]  # The plain evaluation's scores, for comparison.


def read_samples(paths: list[Path]) -> Samples:
    """Each term's weight is given a byte of its own, so the bytes of a sum are the counts."""
    names: dict[str, int] = {}

    def weights(name: str) -> int:
        return 0 if "tiny_king" in name else 1 << 8 * names.setdefault(name, len(names))

    muster, terms, plain = Muster(weights).both, Network(weights).terms, fitted().survey
    records = [each for path in paths for each in RECORD.iter_unpack(path.read_bytes())]
    data, figures = bytearray(), []
    for board, label in records:
        own, foe = armies(board)
        mover, waiter, turn = muster(board, own, foe)
        data += (terms(mover, own, waiter) + turn).to_bytes(_MOST_TERMS, "little")
        data += terms(waiter, foe, mover).to_bytes(_MOST_TERMS, "little")
        phase = min(mover.phase + waiter.phase, PHASES) / PHASES
        figures.append((phase, label, plain(board, own, foe)[0]))
    counts = np.frombuffer(data, np.uint8).reshape(-1, 2, _MOST_TERMS)
    used = np.flatnonzero(counts.max(axis=(0, 1)))
    listed = list(names)
    return Samples(
        [listed[at] for at in used], counts.take(used, 2), *np.array(figures, np.float32).T
    )

"""Labels games, fits chess's plain weights and trains its network on them, and rewrites both.

The games are played with the network that is there. Goofy rules get a copy of Classic's numbers,
so run `tools.network.goofy` next.
"""

import argparse

import numpy as np

from bonkcade.core.kernel.layer import FULL
from bonkcade.gambit.kernel.network import INPUTS, STAGES, UNITS
from tools.network import labelling, plain, shipped
from tools.network.files import batches, labelled
from tools.network.positions import Positions
from tools.network.training import OUTPUT_STEP, Model

_GAMES_A_FILE = 10_000
_FIRMNESS = 2000
_BATCH, _DECAY = 8192, 0.01
_PLAIN_SAMPLE, _HELD_OUT_SAMPLE = 500_000, 100_000


def main(games: int, epochs: int) -> None:
    """The first file's games are held out."""
    labelling.prepare()
    first, *others = labelled(labelling.label, "sparring", batches(games, _GAMES_A_FILE))
    studied, held_out = Positions.read(others), Positions.read([first]).sample(_HELD_OUT_SAMPLE)
    weights, _ = plain.fit(studied.sample(_PLAIN_SAMPLE), plain.ROUGH, _FIRMNESS)
    base, model = held_out.plain_scores(weights), Model(INPUTS, UNITS, STAGES)
    print(f"{len(studied):,} positions. The plain held-out error: {held_out.error(base):.5f}")
    passes = model.train(studied, studied.plain_scores(weights), epochs, _BATCH, _DECAY)
    for epoch, _ in enumerate(passes, 1):
        error = held_out.error(base + model.correction(held_out))
        print(f"After pass {epoch}: {error:.5f}", flush=True)
    rows = [FULL * model.rows, *[model.outputs / OUTPUT_STEP] * 2]
    shipped.write(np.concatenate([each.ravel() for each in rows]), np.tile(weights, 2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300_000, help="they take 18 KB of memory each")
    parser.add_argument("--epochs", type=int, default=5)
    main(**vars(parser.parse_args()))

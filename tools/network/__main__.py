"""Labels this many games, trains a new network on them, and rewrites its weights."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench.matches.install import CACHE
from bonkcade.core import loader
from bonkcade.gambit.bot.network import NETWORK
from tools.network.labelling import label
from tools.network.terms import read_samples
from tools.network.training import Model

FOLDER = CACHE / "labelled"
GAMES_A_FILE = 2000
HEADER = "# The network's weights, a term to a row. Written by `python -m tools.network`."


def labelled(first_seed: int) -> Path:
    """Each file is kept, so a run can be stopped and resumed."""
    path = FOLDER / f"{first_seed:06}.bin"
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        label(path, range(first_seed, first_seed + GAMES_A_FILE))
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--epochs", type=int, default=14)
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        samples = read_samples(list(pool.map(labelled, range(0, given.games, GAMES_A_FILE))))
    model = Model(samples)
    print(f"{len(samples.labels):,} positions, and {len(samples.names)} terms.")
    print(f"The plain evaluation's held-out error: {model.error(samples.plain):.5f}")
    for epoch, error in enumerate(model.train(given.epochs), 1):
        print(f"After pass {epoch}: {error:.5f}", flush=True)
    Path(loader.path(NETWORK)).write_text("\n".join([HEADER, *model.rows(), ""]), "utf-8")

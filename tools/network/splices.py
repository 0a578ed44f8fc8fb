"""New positions, from the left of one game's board and the right of another's.

The positions of one game are much alike, so a network learns the games by heart long before it has
learned chess. A splice is as new as a fresh game, at a hundredth of the cost.
"""

from pathlib import Path

import numpy as np

from bonkcade.gambit.kernel.exchange import WORTH
from bonkcade.gambit.rules.board import BLACK, KING, Board
from bonkcade.gambit.rules.variants import CLASSIC, VARIANTS
from tools.network import neighbours
from tools.network.positions import Positions, from_the_other_end
from tools.network.quiet import are_quiet, gives_check

_ROUNDS = 12  # Of pairing every position with another.
_MOVES = 3
_MOST_LEAD = 260
_MOST = np.array([64, 8, 2, 2, 2, 1, 1, 0] * 2)  # Of each piece.
_LEADS = np.array([*WORTH, *(-worth for worth in WORTH)])
_WHITE_TO_MOVE = bytes([0, 0, 0, 1, VARIANTS.index(CLASSIC)])


def boards(games: Path, seed: int) -> list[Board]:
    cells, dice, found = Positions.read([games]).cells, np.random.default_rng(seed), []
    sizes = np.count_nonzero(cells, 1)
    for _ in range(_ROUNDS):
        order = np.argsort(sizes + 3 * dice.random(len(cells)))  # Each beside one of a like size.
        left = np.arange(64) % 8 < dice.integers(3, 6)
        mixed = np.where(left, cells[order[1:]], cells[order[:-1]])
        mixed = mixed[((mixed == KING).sum(1) == 1) & ((mixed == BLACK | KING).sum(1) == 1)]
        counts = np.stack([(mixed == code).sum(1) for code in range(16)], 1)
        mixed = mixed[(counts <= _MOST).all(1) & (abs(counts @ _LEADS) <= _MOST_LEAD)]
        turned = from_the_other_end(mixed)
        found.append(mixed[are_quiet(turned) & ~gives_check(turned) & ~gives_check(mixed)])
    return [each.tobytes() + _WHITE_TO_MOVE for each in np.concatenate(found)]


def label(path: Path, games: Path) -> None:
    neighbours.write(path, boards(games, int(path.stem)), _MOVES)

"""How a bot plays."""

from collections.abc import Callable
from dataclasses import dataclass

from bonkcade.gambit.bot.repertoires import Repertoire
from bonkcade.gambit.rules.board import Board, Step

DEEPEST = 40


@dataclass(frozen=True, slots=True)
class Style:
    depth: int  # Plies, before captures are played out. At 0 it only glances at each move.
    nodes: int
    whim: int  # Each move gets a random bonus below this, in hundredths of a pawn.
    carelessness: int = 0  # How readily it overlooks a capture. `Sight` has the unit.
    taste: Callable[[Board, Step], int] | None = None
    repertoire: Repertoire | None = None
    finishes: bool = False  # It plays a won ending at its best.

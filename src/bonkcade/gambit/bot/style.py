"""How a bot plays."""

from collections.abc import Callable
from dataclasses import dataclass

from bonkcade.gambit.bot.repertoires import Repertoire
from bonkcade.gambit.rules.board import Board, Step


@dataclass(frozen=True, slots=True)
class Style:
    depth: int  # Plies, before captures are played out. At 0 it only glances at each move.
    nodes: int
    whim: int  # Each move gets a random bonus below this, in hundredths of a pawn.
    carelessness: int = 0  # It overlooks this many captures in 1,000, times their difficulty.
    king_carelessness: int = 0  # The same for a capture of its king, under Goofy rules.
    daydreams: int = 0  # On this many moves in 100 it expects no reply at all.
    tunnel_vision: int = 0  # On this many it asks only whether the piece that it moves is safe.
    taste: Callable[[Board, Step], int] | None = None
    repertoire: Repertoire | None = None
    network: bool = False  # It judges positions by the network, and not the plain evaluation.
    finishes: bool = False  # It plays a won ending at its best.

    def liking(self, board: Board, step: Step) -> int:
        """What it will pay to play the step, in hundredths of a pawn."""
        return self.taste(board, step) if self.taste else 0

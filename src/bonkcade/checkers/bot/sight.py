"""A beginner's blind spots, for the lower rivals."""

from dataclasses import dataclass

from bonkcade.checkers.kernel.layout import BOARD, mask
from bonkcade.checkers.rules.board import SQUARES, Side
from bonkcade.core.rng import Rng


@dataclass(frozen=True, slots=True)
class Sight:
    """How far a rival looks, and which of the other side's captures it overlooks."""

    plies: int = 0  # After its own move. Captures don't count, as they are always played out.
    unwatched_percent: int = 0  # Of the squares, each turn. It sees no jump that starts on one.
    sees_second_jumps: bool = True
    sees_backward_jumps: bool = True

    def overlooked(self, side: Side, rng: Rng) -> tuple[int, ...]:
        """This turn's, for a rival that plays `side`, as the kernel's `OVERLOOKED` has them."""
        theirs = (
            mask(at for at in SQUARES if rng.fork(at).chance(self.unwatched_percent)),
            0 if self.sees_backward_jumps else BOARD,
            0 if self.sees_second_jumps else BOARD,
        )
        return (*theirs, 0, 0, 0) if side is Side.RED else (0, 0, 0, *theirs)

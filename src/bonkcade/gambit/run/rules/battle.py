"""A battle as it stands, and the beats that tell what a move did to it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bonkcade.core.rng import Rng
from bonkcade.gambit.run.rules.cells import KIND, KING, SIDES, Cell, Side, Square

# The unfair rules that the gags don't cover.
TODDLING, WOBBLY, FUDGE, LAYERS, WEIGHTS = 1, 2, 4, 8, 16

FUDGE_REACH = 2
LAYER_EVERY = 3  # Rounds.


@dataclass(frozen=True, slots=True)
class Cake:
    """What stays the same throughout a battle."""

    size: int
    squares: tuple[Square, ...]  # Those that it starts with.
    bites: tuple[tuple[Square, ...], ...]  # What is eaten as each round ends. None is left.
    rule: int
    rng: Rng


class Battle(NamedTuple):
    cake: Cake
    cells: list[Cell]  # Never changed. It is a list only because those copy fastest.
    turn: Side
    round: int = 0  # How many are over. A round is our turn, then theirs, then the bites.
    marks: tuple[Square, ...] = ()  # Weights land here as this round ends.
    next_id: int = 0  # For a piece that hatches.
    winner: Side = 0

    def pieces(self, side: Side = SIDES) -> list[tuple[Square, Cell]]:
        cells = self.cells
        return [(square, cells[square]) for square in self.cake.squares if cells[square] & side]

    def king(self, side: Side) -> Square | None:
        return next((square for square, cell in self.pieces(side) if cell & KIND == KING), None)


class Move(NamedTuple):
    """A piece has one move at most to each square."""

    origin: Square
    target: Square
    gag: int = 0  # The one that allows it.


WAIT = Move(0, 0)  # For a side that has no other.


class Deed(StrEnum):
    MOVE = "move"
    STRIKE = "strike"  # A blow from `origin`, which the following beats say the end of.
    BONKED = "bonked"
    SAVED = "saved"
    CHARMED = "charmed"
    STUNNED = "stunned"
    FROZEN = "frozen"
    SHOVED = "shoved"
    FELL = "fell"
    PEEL = "peel"
    HATCHED = "hatched"
    GREW = "grew"
    AGAIN = "again"
    WEIGHT = "weight"
    BITE = "bite"


class Beat(NamedTuple):
    deed: Deed
    piece: Cell  # That it is about, as it was left. A square's beat has 0.
    origin: Square  # Where the cause stood, or where the piece came from.
    target: Square
    gag: int = 0  # That caused it.

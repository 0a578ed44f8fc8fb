"""What the evaluation knows of one side's pawns. They change seldom, so it is remembered."""

from typing import NamedTuple

from bonkcade.core.weights import Weights
from bonkcade.gambit.bot.bitboards import ALL, Squares, ahead, all_ahead, beside, members
from bonkcade.gambit.rules.board import BLACK
from bonkcade.gambit.rules.pieces import Square


class Pawns(NamedTuple):
    total: int  # Of weights.
    squares: Squares
    attacks: Squares
    free_files: Squares  # Those with none of these pawns.
    outposts: Squares  # Guarded by them, and out of the other side's pawns' reach for good.
    passed: tuple[tuple[Square, int], ...]  # The square in front of each passed pawn, and its rank.


def study_pawns(own: Squares, foe: Squares, colour: int, weights: Weights) -> Pawns:
    attacks, guarded = beside(ahead(own, colour)), all_ahead(foe, colour ^ BLACK)
    behind = all_ahead(own, colour ^ BLACK)
    files = own | behind | all_ahead(own, colour)
    total = weights("doubled pawn") * (own & behind).bit_count()
    total += weights("isolated pawn") * (own & ~beside(files)).bit_count()
    total += weights("guarded pawn") * (own & attacks).bit_count()
    total += weights("pawns abreast") * (own & beside(own)).bit_count()
    flip = 56 if colour else 0
    total += sum(weights(_NAMES[square ^ flip]) for square in members(own))
    total += weights("pawn") * own.bit_count()
    runners = own & ~(guarded | beside(guarded) | behind)
    passed = tuple((at + (-8 if colour else 8), (at ^ flip) // 8 + 1) for at in members(runners))
    total += sum(weights(f"passed on {rank}") for _, rank in passed)
    return Pawns(total, own, attacks, ALL ^ files, attacks & ~beside(guarded), passed)


_NAMES = [f"pawn {'abcddcba'[square % 8]}{square // 8 + 1}" for square in range(64)]

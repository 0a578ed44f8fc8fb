"""What the evaluation knows of one side's pawns. They change seldom, so it is remembered."""

from functools import cache
from typing import NamedTuple

from bonkcade.core.weights import Weights
from bonkcade.gambit.bot.bitboards import ALL, Squares, ahead, all_ahead, beside, members
from bonkcade.gambit.rules.board import BLACK, SQUARE_NAMES, Square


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
    placed = _by_square(weights)
    total += sum(placed[square ^ flip] for square in members(own))
    total += weights("pawn") * own.bit_count()
    runners = own & ~(guarded | beside(guarded) | behind)
    passed = tuple((at + (-8 if colour else 8), (at ^ flip) // 8 + 1) for at in members(runners))
    total += sum(weights(f"passed on {rank}") for _, rank in passed)
    total += weights("supported passer") * (runners & (attacks | beside(own))).bit_count()
    total += weights("rammed pawn") * (ahead(own, colour) & foe).bit_count()
    total += weights("pawn lever") * (attacks & foe).bit_count()
    return Pawns(total, own, attacks, ALL ^ files, attacks & ~beside(guarded), passed)


@cache
def _by_square(weights: Weights) -> list[int]:
    """For White. Each has a term of its own, and one that it shares with its mirror image."""
    return [
        weights(f"pawn on {name}") + weights(f"pawn {'abcddcba'[square % 8]}{name[1]}")
        for square, name in enumerate(SQUARE_NAMES)
    ]

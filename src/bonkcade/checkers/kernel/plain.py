"""The plain evaluation, in hundredths of a man: material, kings, advancement, centre and mobility.

The judge of best moves uses it, so a change here changes which moves earn tokens.
"""

from bonkcade.checkers.kernel.layout import (
    BLACK_HOME,
    CENTRE_SQUARES,
    PLACES,
    RED_HOME,
    mask,
    square_at,
)
from bonkcade.checkers.kernel.moves import step_count
from bonkcade.checkers.kernel.position import FOE, IS_RED, KINGS, OWN, empty, piece_count
from bonkcade.checkers.rules.board import SQUARES, Side, coordinates, ranks_advanced
from bonkcade.core.kernel.memory import Bits, lowest

MAN = 100
KING_BONUS = 45
ADVANCE = 4  # For a man in the far half, and again in the two ranks before crowning.
HOME_GUARD = 7  # For a man that keeps the other side's men from crowning.
CENTRE = 5
MOBILITY = 2  # For each step on offer.
TRADE_DOWN = 6  # A material lead counts (1 + TRADE_DOWN / pieces) times.
CHASE = 8  # For each step between a leader's king and its prey.
SHELTER = 25  # For a hunted piece in a double corner.
ENDGAME_PIECES = 9

_SIDES = (Side.BLACK, Side.RED)
_FAR = tuple(mask(at for at in SQUARES if ranks_advanced(side, at) >= 4) for side in _SIDES)
_FARTHER = tuple(mask(at for at in SQUARES if ranks_advanced(side, at) >= 5) for side in _SIDES)
_HOMES = (BLACK_HOME, RED_HOME)
_DOUBLE_CORNERS = mask((1, 5, 28, 32))
_FILES = tuple(coordinates(square_at(place))[0] for place in range(PLACES))
_RANKS = tuple(coordinates(square_at(place))[1] for place in range(PLACES))


def evaluate(ply: int) -> int:
    """For the mover. Each side must have a piece."""
    own, foe, kings = OWN[ply], FOE[ply], KINGS[ply]
    lead = _material(own, kings) - _material(foe, kings)
    trading = abs(lead) * TRADE_DOWN // piece_count(ply)
    score = lead + (trading if lead > 0 else -trading)
    score += _placing(ply, own, IS_RED[ply]) - _placing(ply, foe, 1 - IS_RED[ply])
    if kings and lead >= MAN:
        score -= _elusiveness(foe, own & kings)
    elif kings and lead <= -MAN:
        score += _elusiveness(own, foe & kings)
    return score


def _material(pieces: Bits, kings: Bits) -> int:
    return MAN * pieces.bit_count() + KING_BONUS * (pieces & kings).bit_count()


def _placing(ply: int, pieces: Bits, is_red: int) -> int:
    men = pieces & ~KINGS[ply]
    score = ADVANCE * ((men & _FAR[is_red]).bit_count() + (men & _FARTHER[is_red]).bit_count())
    score += CENTRE * (pieces & CENTRE_SQUARES).bit_count()
    if piece_count(ply) > ENDGAME_PIECES:
        score += HOME_GUARD * (men & _HOMES[is_red]).bit_count()
    return score + MOBILITY * step_count(pieces, KINGS[ply], empty(ply), is_red)


def _elusiveness(prey: Bits, hunters: Bits) -> int:
    """How far the trailing side is from being caught. Without it a leader only shuffles."""
    steps = 0
    while hunters:
        hunter, left = lowest(hunters), prey
        while left:
            at = lowest(left)
            steps += max(abs(_FILES[at] - _FILES[hunter]), abs(_RANKS[at] - _RANKS[hunter]))
            left &= left - 1
        hunters &= hunters - 1
    return CHASE * steps // prey.bit_count() + SHELTER * (prey & _DOUBLE_CORNERS).bit_count()

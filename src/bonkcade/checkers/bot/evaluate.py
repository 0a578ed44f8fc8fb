"""How good a quiet position looks, in hundredths of a man."""

from functools import lru_cache

from bonkcade.checkers.bot.bitboard import BLACK_HOME, BOARD, RED_HOME, Bits, bit, mask, singles
from bonkcade.checkers.rules.board import SQUARES, Side, distance, ranks_advanced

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

CENTRE_SQUARES = mask((10, 11, 14, 15, 18, 19, 22, 23))
_DOUBLE_CORNERS = mask((1, 5, 28, 32))
_DISTANCE = {bit(one): {bit(other): distance(one, other) for other in SQUARES} for one in SQUARES}


def _beyond(side: Side, ranks: int) -> int:
    return mask(square for square in SQUARES if ranks_advanced(side, square) >= ranks)


_RED_FAR, _RED_FARTHER = _beyond(Side.RED, 4), _beyond(Side.RED, 5)
_BLACK_FAR, _BLACK_FARTHER = _beyond(Side.BLACK, 4), _beyond(Side.BLACK, 5)


def evaluate(bits: Bits) -> int:
    """Material, kings, advancement, centre control and mobility, for the side to move."""
    own, foe, kings, red_to_move = bits
    red, black = (own, foe) if red_to_move else (foe, own)
    red_kings, black_kings = red & kings, black & kings
    red_men, black_men = red ^ red_kings, black ^ black_kings
    empty = BOARD ^ red ^ black
    pieces = (red | black).bit_count()

    lead = MAN * (2 * red.bit_count() - pieces)
    lead += KING_BONUS * (red_kings.bit_count() - black_kings.bit_count())
    score = lead + (lead * TRADE_DOWN // pieces if lead > 0 else -(-lead * TRADE_DOWN // pieces))
    score += ADVANCE * (
        (red_men & _RED_FAR).bit_count()
        + (red_men & _RED_FARTHER).bit_count()
        - (black_men & _BLACK_FAR).bit_count()
        - (black_men & _BLACK_FARTHER).bit_count()
    )
    score += CENTRE * ((red & CENTRE_SQUARES).bit_count() - (black & CENTRE_SQUARES).bit_count())
    score += MOBILITY * (_steps(red, red_kings, empty) - _steps(black_kings, black, empty))
    if pieces > ENDGAME_PIECES:
        guards = (red_men & RED_HOME).bit_count() - (black_men & BLACK_HOME).bit_count()
        score += HOME_GUARD * guards
    if kings and lead >= MAN:
        score -= elusiveness(black, red_kings)
    elif kings and lead <= -MAN:
        score += elusiveness(red, black_kings)
    return score if red_to_move else -score


def _steps(rising: int, falling: int, empty: int) -> int:
    ups = (rising << 4 & empty).bit_count() + (rising << 5 & empty).bit_count()
    if not falling:
        return ups
    return ups + (falling >> 4 & empty).bit_count() + (falling >> 5 & empty).bit_count()


@lru_cache(maxsize=20_000)
def elusiveness(prey: int, hunters: int) -> int:
    """How far the trailing side is from being caught. Without it a leader only shuffles."""
    targets = singles(prey)
    steps = sum(_DISTANCE[hunter][target] for hunter in singles(hunters) for target in targets)
    return CHASE * steps // len(targets) + SHELTER * (prey & _DOUBLE_CORNERS).bit_count()

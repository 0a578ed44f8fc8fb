"""How good a position is, in hundredths of a pawn.

It needs every piece's attacks, so it hands them on, and the search finds its moves among them.
It also knows endings: which leads can't win, and how to drive a lone king to the edge.
"""

from functools import cache
from typing import TypeAlias

from bonkcade.core.weights import PHASES, Weights, blend, packed, read_table
from bonkcade.gambit.bot.army import PHASE_SHARES, Army, Muster
from bonkcade.gambit.bot.bitboards import ALL, BIT, DISTANCE, FILES, LIGHT, Squares, armies
from bonkcade.gambit.rules.board import (
    BISHOP,
    BLACK,
    KIND_BITS,
    KNIGHT,
    QUEEN,
    ROOK,
    TINY_KING,
    Board,
)
from bonkcade.gambit.rules.variants import variant_of

WEIGHTS = "gambit/bot/weights.txt"
_FITTED = packed(read_table(WEIGHTS))  # Read on import, so that it is part of the start.

# Rough worth, for choosing which moves to try.
#        none pawn knight bishop rook queen king tiny king
VALUES = (0, 100, 310, 325, 500, 950, 0, 300)

_ENDING_PHASE = 8
_ENOUGH_TO_MATE = 350
_A_PHASE_SHARE, _A_GOOFY_PAWN_AT_MOST = 380, 220

# The score for the side to move, its army, and the other.
Survey: TypeAlias = tuple[int, Army, Army]


class Evaluator:
    """The plain one, which only adds its weights up."""

    def __init__(self, weights: Weights) -> None:
        self._muster = Muster(weights).both

    def survey(self, board: Board, own: Squares, foe: Squares) -> Survey:
        mover, waiter, turn = self._muster(board, own, foe)
        phase = mover.phase + waiter.phase
        score = self._score(mover, waiter, turn, own, foe, phase if phase < PHASES else PHASES)
        if phase > _ENDING_PHASE:
            return score, mover, waiter
        if score > 0:
            return _in_an_ending(board, score, mover, waiter), mover, waiter
        return -_in_an_ending(board, -score, waiter, mover), mover, waiter

    def _score(
        self, mover: Army, waiter: Army, turn: int, own: Squares, foe: Squares, phase: int
    ) -> int:
        return blend(mover.total + turn - waiter.total, phase)


@cache
def fitted() -> Evaluator:
    return Evaluator(_FITTED)


def evaluate(board: Board) -> int:
    """For the side to move. Both kings must be on the board."""
    return fitted().survey(board, *armies(board))[0]


def _in_an_ending(board: Board, lead: int, leader: Army, trailer: Army) -> int:
    """What `lead` is really worth. With no pawn, less than a rook ahead is nearly always a draw."""
    variant = variant_of(board)
    if variant.check_binds and leader.phase <= 2 and _cannot_win(board, leader, trailer):
        return 0
    if not leader.pawns.squares and _force(board, leader) - trailer.phase < PHASE_SHARES[ROOK]:
        return lead // 8
    if variant.promotions[0] != QUEEN:
        lead = _with_no_queens_to_come(lead, leader, trailer)
    if lead < _ENOUGH_TO_MATE or trailer.pawns.squares:
        return lead
    hunter, prey = leader.king, trailer.king
    apart = abs(hunter % 8 - prey % 8) + abs(hunter // 8 - prey // 8)
    central = min(prey % 8, 7 - prey % 8) + min(prey // 8, 7 - prey // 8)
    return lead + 20 * (6 - central) + 14 * (14 - apart)


def _with_no_queens_to_come(lead: int, leader: Army, trailer: Army) -> int:
    """The weights prize a passed pawn above the tiny king that a Goofy pawn becomes."""
    officers = _A_PHASE_SHARE * (leader.phase - trailer.phase)
    most = max(0, officers + _A_GOOFY_PAWN_AT_MOST * leader.pawns.squares.bit_count())
    return lead if lead <= most else most + (lead - most) // 16


def _force(board: Board, army: Army) -> int:
    """Unlike a knight or a bishop, a tiny king can trap a king with only its own king's help."""
    return army.phase + sum(board[square] & KIND_BITS == TINY_KING for square, _ in army.officers)


def _cannot_win(board: Board, leader: Army, trailer: Army) -> bool:
    """These draws rest on stalemate, so they hold only where check binds."""
    pawns = leader.pawns.squares
    if pawns & ~FILES[0] and pawns & ~FILES[7]:
        return False
    kinds = [board[square] & KIND_BITS for square, _ in leader.officers]
    if not pawns:
        return leader.phase < 2 or kinds == [KNIGHT, KNIGHT]
    corner = (0 if board[leader.king] & BLACK else 56) + (0 if pawns & FILES[0] else 7)
    same_colour = LIGHT if LIGHT & BIT[corner] else ALL ^ LIGHT
    wrong_bishop = kinds == [BISHOP] and not same_colour & BIT[leader.officers[0][0]]
    return (wrong_bishop or not kinds) and DISTANCE[trailer.king][corner] <= 1

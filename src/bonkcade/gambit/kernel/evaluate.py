"""How good a position is for the mover, in hundredths of a pawn.

The plain evaluation adds up a weight for each piece on its square, which it blends from a
middlegame's to an endgame's as officers leave. The network, where it is used, corrects that.
"""

from bonkcade.core.kernel.limits import MOST_LEAD, MOST_PLIES
from bonkcade.core.kernel.memory import int16s, int32s, lowest
from bonkcade.gambit.kernel import network
from bonkcade.gambit.kernel.endings import ENDING_PHASE, real_lead
from bonkcade.gambit.kernel.position import (
    ADDED,
    CHANGES,
    CHECK_BINDS,
    MOVED,
    PLACED,
    QUIET_PLIES,
    RULES,
    SIDES,
    TAKEN,
    occupied,
    piece_at,
)
from bonkcade.gambit.rules.board import BLACK, KIND_BITS

PHASES = 24  # The opening's phase. A bare ending's is 0.
PHASE_SHARES = (0, 0, 1, 1, 2, 4, 0, 1)  # By kind.

WEIGHTS = int16s(2 * 8 * 64 * 2)  # By rule set, kind, White's square, and middlegame or endgame.
USES_NETWORK = int32s(1)

_MIDDLE, _END, _PHASE = int32s(MOST_PLIES), int32s(MOST_PLIES), int32s(MOST_PLIES)  # For White.
_FADES_OUT = 200  # Quiet plies. A lead is worth less as the fifty-move rule nears.


def start() -> None:
    _MIDDLE[0], _END[0], _PHASE[0] = 0, 0, 0
    left = occupied(0)
    while left:
        _count(0, 64 * piece_at(0, lowest(left)) + lowest(left), 1)
        left &= left - 1
    if USES_NETWORK[0]:
        network.follow(0)


def follow(ply: int) -> None:
    """Call it at each ply that is evaluated, or searched beyond."""
    _MIDDLE[ply], _END[ply], _PHASE[ply] = _MIDDLE[ply - 1], _END[ply - 1], _PHASE[ply - 1]
    _count(ply, CHANGES[4 * ply + MOVED], -1)
    _count(ply, CHANGES[4 * ply + PLACED], 1)
    _count(ply, CHANGES[4 * ply + TAKEN], -1)
    _count(ply, CHANGES[4 * ply + ADDED], 1)
    if USES_NETWORK[0]:
        network.follow(ply)


def evaluate(ply: int) -> int:
    side, phase = SIDES[ply], min(_PHASE[ply], PHASES)
    plain = (1 - 2 * side) * (_MIDDLE[ply] * phase + _END[ply] * (PHASES - phase)) // PHASES
    score = plain + network.output(ply) if USES_NETWORK[0] else plain
    lead = abs(score)
    if phase <= ENDING_PHASE:
        lead = real_lead(ply, side if score > 0 else 1 - side, lead, abs(plain))
    lead = min(lead, MOST_LEAD) * (_FADES_OUT - min(QUIET_PLIES[ply], 100)) // _FADES_OUT
    return lead if score > 0 else -lead


def placed_worth(placing: int) -> int:
    """Of a piece × 64 + its square, to its own side, in the middle of a game."""
    return WEIGHTS[_place(placing)] + WEIGHTS[_place(placing) + 1] >> 1


def _count(ply: int, placing: int, times: int) -> None:
    if placing:
        for_white = -times if placing >> 6 & BLACK else times
        _MIDDLE[ply] += for_white * WEIGHTS[_place(placing)]
        _END[ply] += for_white * WEIGHTS[_place(placing) + 1]
        _PHASE[ply] += times * PHASE_SHARES[placing >> 6 & KIND_BITS]


def _place(placing: int) -> int:
    kind, square = placing >> 6 & KIND_BITS, placing & 63 ^ (56 if placing >> 6 & BLACK else 0)
    return 2 * (64 * (8 * RULES[CHECK_BINDS] + kind) + square)

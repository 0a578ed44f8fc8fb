"""The position at each ply of the line being searched. A move copies it, so none is taken back."""

from bonkcade.checkers.kernel.layout import (
    BLACK_HOME,
    BOARD,
    MOST_PAST,
    RED_HOME,
    hops_of,
    origin_of,
    step_of,
)
from bonkcade.checkers.rules.position import QUIET_MOVES_TO_DRAW
from bonkcade.core.kernel.limits import MOST_PLIES
from bonkcade.core.kernel.memory import ALL_BITS, BIT, Bits, bit_sets, int32s, scrambled

POSITIONS = bit_sets(4 * (1 + MOST_PAST))  # The one to search, and then earlier ones.
SKILLS = int32s(2)

OWN, FOE, KINGS = bit_sets(MOST_PLIES), bit_sets(MOST_PLIES), bit_sets(MOST_PLIES)
IS_RED = int32s(MOST_PLIES)  # The mover, whose pieces are `OWN`.
QUIET_PLIES = int32s(MOST_PLIES)  # Since a capture or a man's move.
KEYS = bit_sets(MOST_PLIES)
MOST_QUIET_PLIES = 2 * QUIET_MOVES_TO_DRAW

_PAST_KEYS = bit_sets(MOST_PAST)
_PAST_COUNT = int32s(1)
_HOMES = RED_HOME | BLACK_HOME
_OWN_KEY, _FOE_KEY, _KINGS_KEY = (scrambled(seed) | 1 for seed in range(3))


def set_up(past_count: int, quiet_plies: int) -> None:
    """Reads `POSITIONS`. Each is the mover's pieces, the others, the kings, and `IS_RED`."""
    for at in range(past_count):
        _read(at + 1)
        _PAST_KEYS[at] = KEYS[0]
    _read(0)
    _PAST_COUNT[0], QUIET_PLIES[0] = past_count, quiet_plies


def empty(ply: int) -> Bits:
    return BOARD ^ OWN[ply] ^ FOE[ply]


def piece_count(ply: int) -> int:
    return (OWN[ply] | FOE[ply]).bit_count()


def is_repeated(ply: int) -> bool:
    """A return to any earlier position counts, since what was best once is best again."""
    for back in range(4, min(QUIET_PLIES[ply], ply) + 1, 2):
        if KEYS[ply - back] == KEYS[ply]:
            return True
    for past in range(_PAST_COUNT[0] if QUIET_PLIES[ply] >= ply else 0):
        if _PAST_KEYS[past] == KEYS[ply]:
            return True
    return False


def play(ply: int, move: int) -> None:
    """Makes the next ply's position."""
    at, foe = origin_of(move), FOE[ply]
    origin = BIT[at]
    if move & 1:
        for hops_left in range(hops_of(move) - 1, -1, -1):
            foe ^= BIT[at + step_of(move, hops_left)]
            at += 2 * step_of(move, hops_left)
    else:
        at += step_of(move, 0)
    was_king, unmoved = KINGS[ply] & origin != 0, OWN[ply] ^ origin
    crown = BIT[at] if was_king else BIT[at] & _HOMES
    _place(ply + 1, foe, unmoved | BIT[at], KINGS[ply] & (unmoved | foe) | crown, 1 - IS_RED[ply])
    QUIET_PLIES[ply + 1] = QUIET_PLIES[ply] + 1 if was_king and not move & 1 else 0


def play_pass(ply: int) -> None:
    _place(ply + 1, FOE[ply], OWN[ply], KINGS[ply], 1 - IS_RED[ply])
    QUIET_PLIES[ply + 1] = QUIET_PLIES[ply]


def move_on() -> None:
    """Ply 1 becomes ply 0. The game must not have been drawn."""
    _PAST_KEYS[QUIET_PLIES[0]] = KEYS[0]
    _PAST_COUNT[0], QUIET_PLIES[0] = QUIET_PLIES[1], QUIET_PLIES[1]
    _place(0, OWN[1], FOE[1], KINGS[1], IS_RED[1])


def _read(at: int) -> None:
    _place(
        0, POSITIONS[4 * at], POSITIONS[4 * at + 1], POSITIONS[4 * at + 2], POSITIONS[4 * at + 3]
    )


def _place(ply: int, own: Bits, foe: Bits, kings: Bits, is_red: int) -> None:
    OWN[ply], FOE[ply], KINGS[ply], IS_RED[ply] = own, foe, kings, is_red
    mixed = own * _OWN_KEY + foe * _FOE_KEY + kings * _KINGS_KEY + BIT[is_red]
    KEYS[ply] = scrambled(mixed & ALL_BITS)

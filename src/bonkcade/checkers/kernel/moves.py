"""Lists a ply's moves: whole chains of jumps if there are any, or else the steps."""

from bonkcade.checkers.kernel.layout import PLACES, STEPS, move_code
from bonkcade.checkers.kernel.position import FOE, IS_RED, KINGS, OWN, empty
from bonkcade.core.kernel import bookmarks
from bonkcade.core.kernel.limits import MOST_MOVES, MOST_PLIES
from bonkcade.core.kernel.memory import BIT, Bits, bit_sets, int32s, lowest

LISTS = int32s(MOST_PLIES * MOST_MOVES)  # A row for each ply.

# The pieces whose jumps a careless rival overlooks, by their squares: any jump, a backward one, and
# one after the first. Black's come first, and then Red's.
OVERLOOKED = bit_sets(2 * 3)
_ANY, _BACKWARD, _FURTHER = range(3)


def rising(pieces: Bits, kings: Bits, is_red: int) -> Bits:
    """Those that can move towards the high bits."""
    return pieces if is_red else pieces & kings


def falling(pieces: Bits, kings: Bits, is_red: int) -> Bits:
    return pieces & kings if is_red else pieces


def jumpers(ply: int) -> Bits:
    own = OWN[ply] & ~_overlooked(ply, _ANY)
    return _jumpers(own, FOE[ply], _two_way(ply), empty(ply), IS_RED[ply])


def is_threatened(ply: int) -> bool:
    """Whether the other side could capture if it were its turn."""
    return _jumpers(FOE[ply], OWN[ply], KINGS[ply], empty(ply), 1 - IS_RED[ply]) != 0


def step_count(pieces: Bits, kings: Bits, free: Bits, is_red: int) -> int:
    up, down = rising(pieces, kings, is_red), falling(pieces, kings, is_red)
    ups = (up << 4 & free).bit_count() + (up << 5 & free).bit_count()
    return ups + (down >> 4 & free).bit_count() + (down >> 5 & free).bit_count()


def can_move(ply: int) -> bool:
    return step_count(OWN[ply], KINGS[ply], empty(ply), IS_RED[ply]) > 0 or jumpers(ply) != 0


def list_all(ply: int) -> int:
    """Gives where the list ends. It starts at `ply * MOST_MOVES`."""
    bookmarks.remove(ply)
    end, left = ply * MOST_MOVES, jumpers(ply)
    if not left:
        return _list_steps(ply)
    while left:
        end = _list_jumps(ply, end, lowest(left), lowest(left), 1, FOE[ply])
        left &= left - 1
    return end


def _list_steps(ply: int) -> int:
    free = empty(ply)
    up, down = rising(OWN[ply], KINGS[ply], IS_RED[ply]), falling(OWN[ply], KINGS[ply], IS_RED[ply])
    end = _add_steps(ply * MOST_MOVES, down & free << 5, 0)
    end = _add_steps(end, down & free << 4, 1)
    end = _add_steps(end, up & free >> 4, 2)
    return _add_steps(end, up & free >> 5, 3)


def _add_steps(end: int, origins: Bits, direction: int) -> int:
    while origins:
        LISTS[end] = move_code(0, lowest(origins), 4 | direction)
        origins &= origins - 1
        end += 1
    return end


def _list_jumps(ply: int, end: int, origin: int, at: int, route: int, prey: Bits) -> int:
    """Follows every chain on from `at`. A man stays a man until its move is over."""
    start, free, is_king = end, empty(ply) | BIT[origin], _two_way(ply) & BIT[origin] != 0
    if route == 1 or not _overlooked(ply, _FURTHER) & BIT[origin]:
        for direction in range(4):
            over, target = at + STEPS[direction], at + 2 * STEPS[direction]
            is_allowed = (is_king or direction >> 1 == IS_RED[ply]) and 0 <= target < PLACES
            if is_allowed and prey & BIT[over] != 0 and free & BIT[target] != 0:
                onward = route << 2 | direction
                end = _list_jumps(ply, end, origin, target, onward, prey ^ BIT[over])
    if end > start:
        return end
    LISTS[end] = move_code(1, origin, route)
    return end + 1


def _jumpers(pieces: Bits, prey: Bits, kings: Bits, free: Bits, is_red: int) -> Bits:
    up = rising(pieces, kings, is_red) & ((free >> 4 & prey) >> 4 | (free >> 5 & prey) >> 5)
    return up | falling(pieces, kings, is_red) & ((free << 4 & prey) << 4 | (free << 5 & prey) << 5)


def _two_way(ply: int) -> Bits:
    return KINGS[ply] & ~_overlooked(ply, _BACKWARD)


def _overlooked(ply: int, kind: int) -> Bits:
    return OVERLOOKED[3 * IS_RED[ply] + kind]

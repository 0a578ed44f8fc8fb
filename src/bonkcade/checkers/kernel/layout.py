"""How squares and moves are written for the kernel.

A square is a bit. A spare one after every eighth square makes each diagonal step a shift by 4 or 5,
and catches the steps that leave the board. Red moves towards the high bits.

A move is whether it jumps, the place that it starts from, and above those its route: a 1, and then
two bits for each hop's direction.
"""

from collections.abc import Iterable
from itertools import pairwise

from bonkcade.checkers.rules.board import SQUARES, Square

MOST_PAST = 100  # Earlier positions.
SOLVED_PIECES = 4
KNOWN_WIN = 1000  # The least that a solved win scores.

PLACES = 35
STEPS = (-5, -4, 4, 5)  # By direction.
ROUTE_SHIFT = 7

# The places in `SKILLS`. Without the first it tries every move to the full depth. With the second
# it has the network and the solved endings.
IS_SELECTIVE, IS_EXPERT = range(2)


def place_of(square: Square) -> int:
    return square - 1 + (square - 1) // 8


def square_at(place: int) -> int:
    return place - place // 9 + 1


def bit(square: Square) -> int:
    return 1 << place_of(square)


def mask(squares: Iterable[Square]) -> int:
    return sum(bit(square) for square in squares)


BOARD = mask(SQUARES)
RED_HOME = mask(range(1, 5))
BLACK_HOME = mask(range(29, 33))
CENTRE_SQUARES = mask((10, 11, 14, 15, 18, 19, 22, 23))


def move_code(jumps: int, origin: int, route: int) -> int:
    return jumps | origin << 1 | route << ROUTE_SHIFT


def origin_of(move: int) -> int:
    return move >> 1 & 63


def hops_of(move: int) -> int:
    return (move >> ROUTE_SHIFT).bit_length() >> 1


def step_of(move: int, hops_left: int) -> int:
    """Of the hop that has this many after it."""
    return STEPS[move >> ROUTE_SHIFT + 2 * hops_left & 3]


def code_of(path: tuple[Square, ...]) -> int:
    hops = [place_of(target) - place_of(origin) for origin, target in pairwise(path)]
    jumps, route = int(hops[0] not in STEPS), 1
    for hop in hops:
        route = route << 2 | STEPS.index(hop >> jumps)
    return move_code(jumps, place_of(path[0]), route)


def path_of(move: int) -> tuple[Square, ...]:
    places = [origin_of(move)]
    for hops_left in reversed(range(hops_of(move))):
        places.append(places[-1] + (step_of(move, hops_left) << (move & 1)))
    return tuple(map(square_at, places))

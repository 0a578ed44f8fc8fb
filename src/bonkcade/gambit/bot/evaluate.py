"""How good a position is, in hundredths of a pawn.

It needs every piece's attacks, so it hands them on, and the search finds its moves among them.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

from bonkcade.core.weights import PHASES, Memo, Weights, blend, packed
from bonkcade.gambit.bot.bitboards import (
    ATTACKS,
    BIT,
    Squares,
    ahead,
    armies,
    beside,
    finder,
)
from bonkcade.gambit.bot.pawns import Pawns, study_pawns
from bonkcade.gambit.bot.weights import WEIGHTS
from bonkcade.gambit.rules.board import (
    BISHOP,
    BLACK,
    KINDS,
    KING,
    KNIGHT,
    PAWN,
    ROOK,
    TURN,
    WHITE,
    Board,
)
from bonkcade.gambit.rules.pieces import Square

# Rough worth, for choosing which moves to try.
#        none pawn knight bishop rook queen king tiny king
VALUES = (0, 100, 310, 325, 500, 950, 0, 300)

_PHASES = (0, 0, 1, 1, 2, 4, 0, 1)  # What each piece adds to the phase.
_ENOUGH_TO_MATE = 350
_HUNTING_PHASE = 8
_PAWNS_ONLY = bytes(code if code in (PAWN, BLACK | PAWN) else 0 for code in range(256))
_white_pawns, _black_pawns = finder(PAWN.__eq__), finder((BLACK | PAWN).__eq__)
DISTANCE = [[max(abs(a % 8 - b % 8), abs(a // 8 - b // 8)) for b in range(64)] for a in range(64)]
KING_REACH = [reached[0] for _, reached in ATTACKS[KING]]

# Blockers, attacks by blockers, the square's weight, weights by mobility, a weight for bearing on
# the king, one for a good post, the piece's kind, and its share of the phase.
_Post: TypeAlias = tuple[Squares, dict[Squares, Squares], int, list[int], int, int, int, int]


class Army(NamedTuple):
    total: int  # Of weights.
    phase: int
    king: Square
    officers: list[tuple[Square, Squares]]  # Each piece but the king and pawns, with its attacks.
    attacks: Squares  # Of them all.
    pawns: Pawns


# The score for the side to move, its army, and the other.
Survey: TypeAlias = tuple[int, Army, Army]


class Evaluator:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._pawns = Memo(self._study_pawns, 10_000)
        self._posts = {
            colour | kind: [self._post(kind, square, colour) for square in range(64)]
            for colour in (WHITE, BLACK)
            for kind in ATTACKS
        }
        self._shelters = Memo(self._shelter, 10_000)
        self._siege = [weights(f"{min(count, 4)} at the king") for count in range(17)]
        self._pair, self._tempo = weights("bishop pair"), weights("tempo")
        self._open_file, self._blocked = weights("rook on open file"), weights("passer blocked")
        self._escort, self._chase = weights("passer to own king"), weights("passer to other king")
        self._forked, self._loose = weights("attacked by pawn"), weights("loose piece")
        self._prey = weights("loose prey")

    def survey(self, board: Board, own: Squares, foe: Squares) -> Survey:
        total, phase, mover, waiter = self.tally(board, own, foe)
        score = blend(total, phase)
        if phase <= _HUNTING_PHASE:
            score = (
                _in_an_ending(score, mover, waiter)
                if score > 0
                else -_in_an_ending(-score, waiter, mover)
            )
        return score, mover, waiter

    def tally(self, board: Board, own: Squares, foe: Squares) -> tuple[int, int, Army, Army]:
        """The sum of the weights for the side to move, the phase, and both armies."""
        colour = board[TURN]
        ours, theirs = self._pawns[board[:TURN].translate(_PAWNS_ONLY)]
        if colour:
            ours, theirs = theirs, ours
        king, other_king = board.index(colour | KING), board.index(colour ^ BLACK | KING)
        mover = self._army(board, own, foe, ours, theirs, king, other_king)
        waiter = self._army(board, foe, own, theirs, ours, other_king, king)
        total = mover.total - waiter.total + self._tempo
        if attacked := (own ^ ours.squares ^ BIT[king]) & waiter.attacks:
            total += self._forked * (attacked & theirs.attacks).bit_count()
            total += self._loose * (attacked & ~mover.attacks).bit_count()
        total += self._prey * (foe & mover.attacks & ~waiter.attacks).bit_count()
        return total, min(mover.phase + waiter.phase, PHASES), mover, waiter

    def _army(
        self,
        board: Board,
        own: Squares,
        foe: Squares,
        pawns: Pawns,
        other_pawns: Pawns,
        king: Square,
        other_king: Square,
    ) -> Army:
        total, pawn_squares, attacks, free_files, outposts, passed = pawns
        posts, crowned, occupied = self._posts, board[king], own | foe
        safe, siege = ~(pawn_squares | other_pawns.attacks), KING_REACH[other_king]
        total += posts[crowned][king][2] + self._shelters[crowned & BLACK, king, pawn_squares]
        officers, phase, besiegers, bishops = [], 0, 0, 0
        left = own ^ pawn_squares ^ BIT[king]
        while left:
            square = left.bit_length() - 1
            here = BIT[square]
            left ^= here
            blockers, reach, place, mobility, bearing, post, kind, share = posts[board[square]][
                square
            ]
            reached = reach[occupied & blockers]
            officers.append((square, reached))
            attacks |= reached
            phase += share
            total += place + mobility[(reached & safe).bit_count()]
            if reached & siege:
                total += bearing * (reached & siege).bit_count()
                besiegers += 1
            if kind == ROOK:
                if here & free_files:
                    total += self._open_file if here & other_pawns.free_files else post
            elif here & outposts:
                total += post
            bishops += kind == BISHOP
        total += self._siege[besiegers] + (self._pair if bishops > 1 else 0)
        for front, rank in passed:
            urgency = (rank - 2) * (rank - 2) // 3
            terms = self._escort * DISTANCE[king][front] + self._chase * DISTANCE[other_king][front]
            total += urgency * (terms + self._blocked if board[front] else terms)
        return Army(total, phase, king, officers, attacks | KING_REACH[king], pawns)

    def _post(self, kind: int, square: Square, colour: int) -> _Post:
        weights, name = self._weights, KINDS[kind]
        rank = (square ^ 56 if colour else square) // 8 + 1
        file = ("abcdefgh" if kind == KING else "abcddcba")[square % 8]
        place = weights(f"{name} on file {file}") + weights(f"{name} on rank {rank}")
        place += 0 if kind == KING else weights(name)
        good_post = (
            weights(f"{name} posted")
            if kind == ROOK or (kind in (KNIGHT, BISHOP) and rank > 3)
            else 0
        )
        bearing = weights(f"{name} at the king")
        return (
            *ATTACKS[kind][square],
            place,
            _mobility(weights, name),
            bearing,
            good_post,
            kind,
            _PHASES[kind],
        )

    def _study_pawns(self, pawns: bytes) -> tuple[Pawns, Pawns]:
        white, black = _white_pawns(pawns), _black_pawns(pawns)
        return study_pawns(white, black, WHITE, self._weights), study_pawns(
            black, white, BLACK, self._weights
        )

    def _shelter(self, key: tuple[int, Square, Squares]) -> int:
        colour, king, pawns = key
        near = ahead(BIT[king] | beside(BIT[king]), colour)
        total = self._weights("shelter near") * (pawns & near).bit_count()
        return total + self._weights("shelter far") * (pawns & ahead(near, colour)).bit_count()


@cache
def fitted() -> Evaluator:
    return Evaluator(packed(WEIGHTS))


def evaluate(board: Board) -> int:
    """For the side to move. Both kings must be on the board."""
    return fitted().survey(board, *armies(board))[0]


@cache
def _mobility(weights: Weights, name: str) -> list[int]:
    """The first few squares matter most."""
    first, each = weights(f"{name} first steps"), weights(f"{name} steps")
    return [first * min(count, 4) + each * count for count in range(28)]


def _in_an_ending(lead: int, leader: Army, trailer: Army) -> int:
    """A big lead drives the other king to the edge. With no pawn, less than a rook is a draw."""
    if not leader.pawns.squares and leader.phase - trailer.phase < _PHASES[ROOK]:
        return lead // 8
    if lead < _ENOUGH_TO_MATE or trailer.pawns.squares:
        return lead
    hunter, prey = leader.king, trailer.king
    apart = abs(hunter % 8 - prey % 8) + abs(hunter // 8 - prey // 8)
    central = min(prey % 8, 7 - prey % 8) + min(prey // 8, 7 - prey // 8)
    return lead + 20 * (6 - central) + 14 * (14 - apart)

"""Each side's pieces: what they attack, and the sum of the weights of everything about them.

A weight is one number, however many values are packed in it. So the same sums feed the plain
evaluation and the network, and a term that one of them lacks costs it nothing.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

from bonkcade.core.weights import Memo, Weights
from bonkcade.gambit.bot.bitboards import (
    ALL,
    ATTACKS,
    BIT,
    DISTANCE,
    FILES,
    KING_REACH,
    Squares,
    ahead,
    beside,
    finder,
)
from bonkcade.gambit.bot.pawns import Pawns, study_pawns
from bonkcade.gambit.rules.board import (
    BISHOP,
    BLACK,
    KINDS,
    KING,
    KNIGHT,
    PAWN,
    ROOK,
    SQUARE_NAMES,
    TURN,
    WHITE,
    Board,
    Square,
)

PHASE_SHARES = (0, 0, 1, 1, 2, 4, 0, 1)  # What each kind of piece adds to the phase.

_PAWNS_ONLY = bytes(code if code in (PAWN, BLACK | PAWN) else 0 for code in range(256))
_white_pawns, _black_pawns = finder(PAWN.__eq__), finder((BLACK | PAWN).__eq__)

# Blockers, attacks by blockers, the weight of standing here by mobility, one for bearing on
# the king, one for a good post, the piece's kind, and its share of the phase.
_Post: TypeAlias = tuple[Squares, dict[Squares, Squares], dict[int, int], int, int, int, int]


class Army(NamedTuple):
    total: int  # Of weights.
    phase: int
    king: Square
    officers: list[tuple[Square, Squares]]  # Each piece but the king and pawns, with its attacks.
    attacks: Squares  # Of them all.
    pawns: Pawns
    cover: Squares  # The attacks of all but the king.


_new = tuple.__new__  # Several times as quick as calling the class.


class Muster:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._pawns = Memo(self._study_pawns, 10_000)
        self._posts = {
            colour | kind: [self._post(kind, square, colour) for square in range(64)]
            for colour in (WHITE, BLACK)
            for kind in ATTACKS
        }
        self._shelters = Memo(self._shelter, 10_000)
        self._races = Memo(self._race, 1000)
        self._siege = [weights(f"{min(count, 4)} at the king") for count in range(17)]
        self._pair, self._tempo = weights("bishop pair"), weights("tempo")
        self._open_file, self._blocked = weights("rook on open file"), weights("passer blocked")
        self._escort, self._chase = weights("passer to own king"), weights("passer to other king")
        self._forked, self._loose = weights("attacked by pawn"), weights("loose piece")
        self._prey = weights("loose prey")

    def both(self, board: Board, own: Squares, foe: Squares) -> tuple[Army, Army, int]:
        """The mover's army, the other, and the further weights of being the one to move."""
        colour = board[TURN]
        ours, theirs = self._pawns[board[:TURN].translate(_PAWNS_ONLY)]
        if colour:
            ours, theirs = theirs, ours
        king, other_king = board.index(colour | KING), board.index(colour ^ BLACK | KING)
        mover = self._army(board, own, foe, ours, theirs, king, other_king)
        waiter = self._army(board, foe, own, theirs, ours, other_king, king)
        turn = self._tempo + self._prey * (foe & mover.attacks & ~waiter.attacks).bit_count()
        if attacked := (own ^ ours.squares ^ BIT[king]) & waiter.attacks:
            turn += self._forked * (attacked & theirs.attacks).bit_count()
            turn += self._loose * (attacked & ~mover.attacks).bit_count()
        return mover, waiter, turn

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
        safe, siege = ALL ^ (pawn_squares | other_pawns.attacks), KING_REACH[other_king]
        total += self._shelters[crowned, king, pawn_squares]
        officers, phase, besiegers, bishops = [], 0, 0, 0
        left = own ^ pawn_squares ^ BIT[king]
        while left:
            square = left.bit_length() - 1
            here = BIT[square]
            left ^= here
            blockers, reach, placed, bearing, post, kind, share = posts[board[square]][square]
            reached = reach[occupied & blockers]
            officers.append((square, reached))
            attacks |= reached
            phase += share
            total += placed[(reached & safe).bit_count()]
            if reached & siege:
                total += bearing * (reached & siege).bit_count()
                besiegers += 1
            if kind == ROOK:
                if here & free_files:
                    total += self._open_file if here & other_pawns.free_files else post
            elif here & outposts:
                total += post
            bishops += kind == BISHOP
        total += self._siege[besiegers]
        if bishops > 1:
            total += self._pair
        for front, rank in passed:
            if rank > 3:
                away = DISTANCE[front]
                total += self._races[rank, away[king], away[other_king], board[front] > 0]
        everything = attacks | KING_REACH[king]
        return _new(Army, (total, phase, king, officers, everything, pawns, attacks))

    def _post(self, kind: int, square: Square, colour: int) -> _Post:
        weights, name = self._weights, KINDS[kind]
        rank = (square ^ 56 if colour else square) // 8 + 1
        file = ("abcdefgh" if kind == KING else "abcddcba")[square % 8]
        place = weights(f"{name} on file {file}") + weights(f"{name} on rank {rank}")
        place += weights(f"{name} on {SQUARE_NAMES[square ^ 56 if colour else square]}")
        place += 0 if kind == KING else weights(name)
        good_post = (
            weights(f"{name} posted")
            if kind == ROOK or (kind in (KNIGHT, BISHOP) and rank > 3)
            else 0
        )
        bearing = weights(f"{name} at the king")
        return (
            *ATTACKS[kind][square],
            Memo(lambda steps: place + _mobility(weights, name)[steps], 28),
            bearing,
            good_post,
            kind,
            PHASE_SHARES[kind],
        )

    def _study_pawns(self, pawns: bytes) -> tuple[Pawns, Pawns]:
        white, black = _white_pawns(pawns), _black_pawns(pawns)
        return study_pawns(white, black, WHITE, self._weights), study_pawns(
            black, white, BLACK, self._weights
        )

    def _race(self, key: tuple[int, int, int, bool]) -> int:
        """A passed pawn's rank, both kings' distances from it, and whether it is blocked."""
        rank, escort, chase, blocked = key
        terms = self._escort * escort + self._chase * chase + self._blocked * blocked
        return (rank - 2) * (rank - 2) // 3 * terms

    def _shelter(self, key: tuple[int, Square, Squares]) -> int:
        """With the king's own place."""
        crowned, king, pawns = key
        colour = crowned & BLACK
        near = ahead(BIT[king] | beside(BIT[king]), colour)
        total = self._posts[crowned][king][2][0]
        total += self._weights("shelter near") * (pawns & near).bit_count()
        total += self._weights("shelter far") * (pawns & ahead(near, colour)).bit_count()
        files = range(max(king % 8 - 1, 0), min(king % 8 + 2, 8))
        bare = sum(not pawns & FILES[file] for file in files)
        return total + self._weights(f"{bare} bare files by the king")


@cache
def _mobility(weights: Weights, name: str) -> list[int]:
    """The first few squares matter most."""
    first, each = weights(f"{name} first steps"), weights(f"{name} steps")
    trend = (first * min(count, 4) + each * count for count in range(28))
    return [total + weights(f"{name} with {min(at, 14)} steps") for at, total in enumerate(trend)]

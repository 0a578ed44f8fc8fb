"""What can be taken, as a player sees it without looking ahead. Pins are ignored."""

from functools import cache, lru_cache

from bonkcade.gambit.bot.bitboards import BIT, Squares, armies, as_set, members
from bonkcade.gambit.rules.board import (
    BLACK,
    EN_PASSANT,
    KIND_BITS,
    KING,
    PAWN,
    TURN,
    Board,
    Square,
    Step,
)
from bonkcade.gambit.rules.moves import HOPS, PAWN_TAKES, RAYS

#        none pawn knight bishop rook queen king tiny king
VALUES = (0, 100, 310, 325, 500, 950, 0, 300)
KING_WORTH = 10_000
NEAR_ENOUGH = 50  # A bishop for a knight is an even trade.


def passed(board: Board) -> Board:
    """The board as if the side to move could pass."""
    cells = bytearray(board)
    cells[TURN], cells[EN_PASSANT] = board[TURN] ^ BLACK, 0
    return bytes(cells)


def worth(board: Board, square: Square) -> int:
    """Of the piece there, in hundredths of a pawn. An empty square is worth nothing."""
    kind = board[square] & KIND_BITS
    return KING_WORTH if kind == KING else VALUES[kind]


def is_even_trade(board: Board, step: Step) -> bool:
    """Whether the step takes a piece, other than a pawn, that is worth as much as the taker."""
    origin, target, _ = step
    prize = worth(board, target)
    return prize > VALUES[PAWN] and abs(prize - worth(board, origin)) <= NEAR_ENOUGH


def attacks_from(board: Board, square: Square, occupied: Squares) -> Squares:
    """What the piece there attacks or guards."""
    piece = board[square]
    reach = _on_an_empty_board(piece, square)
    kind = piece & KIND_BITS
    return _slide(kind, square, occupied & reach) if kind in RAYS else reach


class Threats:
    """The captures open to the side to move, and the squares that the other side guards."""

    def __init__(self, board: Board) -> None:
        own, foe = armies(board)
        self._board, self.guarded = board, 0
        for square in members(foe):
            self.guarded |= attacks_from(board, square, own | foe)
        self.captures: list[Step] = [
            (origin, target, 0)
            for origin in members(own)
            for target in members(attacks_from(board, origin, own | foe) & foe)
        ]

    def profit(self, capture: Step) -> int:
        """What it takes, less the taker if that can be taken back."""
        origin, target, _ = capture
        prize = worth(self._board, target)
        if prize == KING_WORTH or not self.guarded & BIT[target]:
            return prize
        return prize - worth(self._board, origin)

    def loose(self) -> Squares:
        """The pieces that it would seem to pay to take."""
        squares = 0
        for capture in self.captures:
            if self.profit(capture) > NEAR_ENOUGH:
                squares |= BIT[capture[1]]
        return squares


@cache
def _on_an_empty_board(piece: int, square: Square) -> Squares:
    kind = piece & KIND_BITS
    if kind in RAYS:
        return _slide(kind, square, 0)
    return as_set((PAWN_TAKES[piece & BLACK] if kind == PAWN else HOPS[kind])[square])


@lru_cache(maxsize=4096)
def _slide(kind: int, square: Square, blockers: Squares) -> Squares:
    reached = 0
    for ray in RAYS[kind][square]:
        for target in ray:
            reached |= BIT[target]
            if blockers & BIT[target]:
                break
    return reached

"""What each rival likes in a move, in hundredths of a pawn. It will pay that much to play one."""

from functools import lru_cache

from bonkcade.gambit.bot.bitboards import BIT, Squares, armies, as_set, members
from bonkcade.gambit.bot.threats import Threats, attacks_from, is_even_trade, passed
from bonkcade.gambit.rules.board import (
    BLACK,
    KIND_BITS,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    TURN,
    WHITE,
    Board,
    Square,
    Step,
    after,
)
from bonkcade.gambit.rules.moves import is_attacked

_FAR_HALF = {WHITE: as_set(range(32, 64)), BLACK: as_set(range(32))}


def rank_for(colour: int, square: Square) -> int:
    """From 1, on that colour's own side."""
    return 8 - square // 8 if colour else square // 8 + 1


def distance(one: Square, other: Square) -> int:
    """In a king's moves."""
    return max(abs(one % 8 - other % 8), abs(one // 8 - other // 8))


def for_pawns(board: Board, step: Step) -> int:
    """Every pawn should have a turn, so it likes the ones furthest back best."""
    origin, target, _ = step
    if _kind(board, origin) != PAWN or board[target]:
        return 0
    return 300 - 40 * rank_for(board[TURN], target)


def for_captures(board: Board, step: Step) -> int:
    """Only its king matters more than a bite. Between bites it can only waddle."""
    origin, target, _ = step
    return 3000 if board[target] else -130 * distance(origin, target)


def for_the_queen(board: Board, step: Step) -> int:
    """Most of all for her entrance, and she never goes home by choice."""
    origin, target, _ = step
    if _kind(board, origin) != QUEEN or rank_for(board[TURN], target) == 1:
        return 0
    entrance = rank_for(board[TURN], origin) == 1 and rank_for(board[TURN], target) > 2
    return 130 if entrance else 45


def for_hiding(board: Board, step: Step) -> int:
    """Each rank beyond its third is a worry. A capture is worth the trip."""
    origin, target, _ = step
    before, later = (max(rank_for(board[TURN], square) - 3, 0) for square in (origin, target))
    return 0 if board[target] else 70 * max(min(before - later, 2), -2)


def for_trades(board: Board, step: Step) -> int:
    return 110 if is_even_trade(board, step) else 45 * _offers_a_trade(board, step)


def for_knights(board: Board, step: Step) -> int:
    """It loves to move them, and hates to part with them."""
    if _kind(board, step[0]) != KNIGHT:
        return 0
    return -30 if _starts_a_trade(board, step) else 55


def for_bait(board: Board, step: Step) -> int:
    """Less than a pawn, so that the search turns down any bait that could safely be taken."""
    return 70 if lays_bait(board, step) else 0


def for_the_attack(board: Board, step: Step) -> int:
    """It likes pieces that close in on the king or take aim beside it."""
    origin, target, _ = step
    if _kind(board, origin) == KING:
        return 0
    child = after(board, step)
    king, occupied = child.index(child[TURN] | KING), sum(armies(child))
    around = attacks_from(child, king, occupied)
    aim = (attacks_from(child, target, occupied) & around).bit_count()
    aim -= (attacks_from(board, origin, occupied) & around).bit_count()
    nearer = distance(king, origin) - distance(king, target)
    return 14 * aim + 5 * nearer


def for_the_squeeze(board: Board, step: Step) -> int:
    """She likes to guard squares in your half, and to keep the pieces on."""
    trading = 45 * _starts_a_trade(board, step) + 15 * _offers_a_trade(board, step)
    return 5 * room(after(board, step), board[TURN]) - trading


def room(board: Board, colour: int) -> int:
    """The number of squares that this colour attacks in the other's half."""
    movers, others = armies(board)
    attacked = 0
    for square in members(movers if colour == board[TURN] else others):
        attacked |= attacks_from(board, square, movers | others)
    return (attacked & _FAR_HALF[colour]).bit_count()


def lays_bait(board: Board, step: Step) -> bool:
    """Whether a quiet step leaves something loose that wasn't before."""
    origin, target, _ = step
    if board[target] or not (loose := Threats(after(board, step)).loose()):
        return False
    return bool(loose & ~(_loose_already(board) & ~BIT[origin]))


@lru_cache(maxsize=1)  # Each of a turn's steps asks.
def _loose_already(board: Board) -> Squares:
    return Threats(passed(board)).loose()


def _kind(board: Board, square: Square) -> int:
    return board[square] & KIND_BITS


def _starts_a_trade(board: Board, step: Step) -> bool:
    foe = board[TURN] ^ BLACK
    return is_even_trade(board, step) and is_attacked(after(board, step), step[1], foe)


def _offers_a_trade(board: Board, step: Step) -> bool:
    """Whether the piece goes where one of its own kind can take it."""
    origin, target, _ = step
    if board[target] or _kind(board, origin) in (PAWN, KING):
        return False
    child = after(board, step)
    theirs, ours = armies(child)
    facing = attacks_from(child, target, ours | theirs) & theirs
    return any(child[square] == child[target] ^ BLACK for square in members(facing))

"""The moves that the search tries, likeliest first. Some may leave the king attacked."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from bonkcade.gambit.bot.army import Army
from bonkcade.gambit.bot.bitboards import (
    ALL,
    ATTACKS,
    BIT,
    KING_REACH,
    RANKS,
    Squares,
    ahead,
    beside,
    between,
    members,
)
from bonkcade.gambit.bot.evaluate import VALUES
from bonkcade.gambit.rules.board import (
    BLACK,
    CASTLES,
    CASTLING,
    EN_PASSANT,
    KIND_BITS,
    PAWN,
    TURN,
    Board,
    Step,
)
from bonkcade.gambit.rules.variants import variant_of

# Its promise, the step, and the material that it wins at once. A promise below 0 means a loss.
Candidate: TypeAlias = tuple[int, Step, int]
# `loud`, or a stand-in that overlooks some of its moves.
Captures: TypeAlias = Callable[[Board, Squares, Army, Army, Squares], list[Candidate]]

SAFE_CHECK = 10**6  # A quiet move that promises more than this is one.
NEAR_ENOUGH = 50  # A bishop for a knight is an even trade.

_LAST_RANKS = RANKS[0] | RANKS[7]
_CENTRALITY = [3 * (min(at % 8, 7 - at % 8) + min(at // 8, 7 - at // 8)) for at in range(64)]
_PAWN_TAKES = {colour: [beside(ahead(bit, colour)) for bit in BIT] for colour in (0, BLACK)}
_CASTLES = [
    (
        castle,
        between(castle.king, castle.rook),
        BIT[castle.king] | BIT[castle.rook_to] | BIT[castle.king_to],
    )
    for castle in CASTLES
]


def parries(board: Board, mover: Army, waiter: Army) -> Squares:
    """Where a piece other than the king must go to end a check."""
    king = mover.king
    targets = _PAWN_TAKES[board[TURN]][king] & waiter.pawns.squares or ALL
    for square, attacks in waiter.officers:
        if attacks & BIT[king]:
            targets &= BIT[square] | between(king, square)
    return targets


def escapes(board: Board, own: Squares, foe: Squares, mover: Army, waiter: Army) -> list[Candidate]:
    """The moves that may end a check, captures first."""
    allowed = parries(board, mover, waiter)
    captures = loud(board, foe, mover, waiter, allowed)
    return captures + quiet(board, ALL ^ own ^ foe, mover, waiter, allowed, {})


def passed(board: Board) -> Board:
    """The board as if the side to move could pass."""
    cells = bytearray(board)
    cells[TURN], cells[EN_PASSANT] = board[TURN] ^ BLACK, 0
    return bytes(cells)


def greediest_first(board: Board, steps: Iterable[Step]) -> list[Step]:
    """The order in which to look at the root's steps when time may run out before the last."""
    return sorted(steps, key=lambda step: -VALUES[board[step[1]] & KIND_BITS] - VALUES[step[2]])


def loud(
    board: Board, foe: Squares, mover: Army, waiter: Army, allowed: Squares
) -> list[Candidate]:
    """Captures and promotions. Only the root considers promoting to less than a queen."""
    colour, guarded, prey = board[TURN], waiter.attacks, foe & allowed
    found = _promotions(board, foe, mover, allowed) if mover.pawns.passed else []
    for origin, attacks in mover.officers:
        if attacks & prey:
            stake = VALUES[board[origin] & KIND_BITS]
            for target in members(attacks & prey):
                gain = VALUES[board[target] & KIND_BITS]
                net = gain - stake + NEAR_ENOUGH if guarded & BIT[target] else gain
                found.append((net + gain if net > 0 else net - 1, (origin, target, 0), gain))
    targets = mover.pawns.attacks & (prey & ~_LAST_RANKS | BIT[board[EN_PASSANT]] & ~_LAST_RANKS)
    for target in members(targets) if targets else ():
        gain = VALUES[board[target] & KIND_BITS or PAWN]
        for origin in members(_PAWN_TAKES[colour ^ BLACK][target] & mover.pawns.squares):
            found.append((2 * gain, (origin, target, 0), gain))
    if targets := KING_REACH[mover.king] & foe & ~guarded:
        for target in members(targets):
            gain = VALUES[board[target] & KIND_BITS]
            found.append((2 * gain, (mover.king, target, 0), gain))
    found.sort(reverse=True)
    return found


def quiet(
    board: Board,
    empty: Squares,
    mover: Army,
    waiter: Army,
    allowed: Squares,
    merit: dict[Step, int],
) -> list[Candidate]:
    """The other moves, by `merit`, and by whether they head for safety and the centre."""
    colour, room, found = board[TURN], empty & allowed, []
    guarded, barred = waiter.attacks, waiter.pawns.attacks
    near_king = KING_REACH[waiter.king]
    for origin, attacks in mover.officers:
        base = (120 if BIT[origin] & barred else 25 if BIT[origin] & guarded else 0) - _CENTRALITY[
            origin
        ]
        blockers, reach = ATTACKS[board[origin] & KIND_BITS][waiter.king]
        targets, checks = attacks & room, reach[blockers & ~empty]
        while targets:
            target = targets.bit_length() - 1
            here = BIT[target]
            targets ^= here
            step = (origin, target, 0)
            promise = base + _CENTRALITY[target] + merit.get(step, 0)
            if here & guarded:
                promise -= 200 if here & barred else 0 if here & near_king else 30
            elif here & checks:
                promise += 2 * SAFE_CHECK
            found.append((promise, step, 0))
    forward = -8 if colour else 8
    once = ahead(mover.pawns.squares, colour) & empty & ~_LAST_RANKS
    twice = ahead(once & RANKS[5 if colour else 2], colour) & room
    steps = [(target - forward, target, 0) for target in members(once & room)]
    steps += [(target - 2 * forward, target, 0) for target in members(twice)]
    found += [(_CENTRALITY[step[1]] - 6 + merit.get(step, 0), step, 0) for step in steps]
    steps = [(mover.king, at, 0) for at in members(KING_REACH[mover.king] & empty & ~guarded)]
    found += [(merit.get(step, 0) - 4, step, 0) for step in steps]
    for castle, gap, path in _CASTLES if board[CASTLING] else ():
        if (
            castle.colour == colour
            and board[CASTLING] & castle.right
            and not (gap & ~empty or path & guarded)
        ):
            found.append((30, (castle.king, castle.king_to, 0), 0))
    found.sort(reverse=True)
    return found


def _promotions(board: Board, foe: Squares, mover: Army, allowed: Squares) -> list[Candidate]:
    colour, found = board[TURN], []
    for front, rank in mover.pawns.passed:
        if rank == 7:
            origin, crown = front + (8 if colour else -8), variant_of(board).promotions[0]
            targets = _PAWN_TAKES[colour][origin] & foe | (0 if board[front] else BIT[front])
            for target in members(targets & allowed):
                gain = VALUES[crown] - VALUES[PAWN] + VALUES[board[target] & KIND_BITS]
                found.append((gain, (origin, target, crown), gain))
    return found

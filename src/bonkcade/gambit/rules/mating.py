"""Whether a king can still be mated: by the pieces that are left, and past locked pawns."""

from dataclasses import dataclass

from bonkcade.gambit.rules.board import (
    BISHOP,
    BLACK,
    EN_PASSANT,
    KIND_BITS,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    TURN,
    Board,
    Square,
    is_light,
)
from bonkcade.gambit.rules.moves import HOPS, PAWN_TAKES, RAYS


@dataclass(frozen=True, slots=True)
class _Range:
    """At least every square that one piece could ever stand on, and attack."""

    colour: int
    kind: int
    stands: set[Square]
    attacks: set[Square]


def nobody_can_mate(board: Board) -> bool:
    """Beside the kings there is one knight, or only bishops that share a colour of square."""
    rest = _beside_kings(board)
    kinds, shades = list(rest.values()), set(map(is_light, rest))
    return kinds == [KNIGHT] or (set(kinds) <= {BISHOP} and len(shades) <= 1)


def has_material(board: Board, colour: int) -> bool:
    """A lone knight or bishop needs a piece of the other side's in the way."""
    rest = _beside_kings(board)
    own = [kind for at, kind in rest.items() if board[at] & BLACK == colour]
    if own == [KNIGHT]:
        return any(board[at] & BLACK != colour and kind != QUEEN for at, kind in rest.items())
    if set(own) == {BISHOP}:
        shades = {is_light(at) for at, kind in rest.items() if kind == BISHOP}
        return len(shades) > 1 or any(kind in (PAWN, KNIGHT) for kind in rest.values())
    return bool(own)


def _beside_kings(board: Board) -> dict[Square, int]:
    kinds = enumerate(code & KIND_BITS for code in board[:TURN])
    return {at: kind for at, kind in kinds if kind not in (0, KING)}


def is_walled_off(board: Board, colour: int) -> bool:
    """Whether pawns that are locked for good keep this colour's king safe, however either moves.

    It supposes that no pawn ever takes, is taken or promotes, and works out every square that each
    piece could then reach. If none of those squares lets a pawn take or be taken, that was right.
    """
    pawns = {at for at in range(TURN) if board[at] & KIND_BITS == PAWN}
    if not pawns or board[EN_PASSANT] or not all(_is_opposed(board, at) for at in pawns):
        return False
    wall = {at for at in pawns if _is_locked(board, at)}
    ranges = [_range_of(board, at, wall) for at in range(TURN) if board[at]]
    if any(_could_break_wall(one, other) for one in ranges for other in ranges):
        return False
    own = [each for each in ranges if each.colour == colour]
    return not _could_be_mated(own, [each for each in ranges if each.colour != colour])


def _ahead(board: Board, pawn: Square) -> range:
    return range(pawn - 8, -1, -8) if board[pawn] & BLACK else range(pawn + 8, 64, 8)


def _is_opposed(board: Board, pawn: Square) -> bool:
    return any(board[at] == board[pawn] ^ BLACK for at in _ahead(board, pawn))


def _is_locked(board: Board, pawn: Square) -> bool:
    """It faces an opposing pawn, or stands behind its own that do."""
    first = next(at for at in _ahead(board, pawn) if board[at] != board[pawn])
    return board[first] == board[pawn] ^ BLACK


def _range_of(board: Board, start: Square, wall: set[Square]) -> _Range:
    colour, kind = board[start] & BLACK, board[start] & KIND_BITS
    stands, attacks = {start}, set[Square]()
    if kind == PAWN:
        for at in _ahead(board, start):
            if at in wall or board[at] == board[start] ^ BLACK:
                break
            stands.add(at)
        return _Range(colour, kind, stands, {to for at in stands for to in PAWN_TAKES[colour][at]})
    guards = [at for at in wall if kind == KING and board[at] & BLACK != colour]
    guarded = {to for at in guards for to in PAWN_TAKES[colour ^ BLACK][at]}
    waiting = [start]
    while waiting:
        at = waiting.pop()
        near = set(HOPS[kind][at] if kind in HOPS else (ray[0] for ray in RAYS[kind][at]))
        attacks |= near
        waiting += near - wall - guarded - stands
        stands.update(waiting)
    # A king can't take on a guarded square, but it does keep the other king away from one.
    return _Range(colour, kind, stands, attacks - (guarded & wall if kind == KING else set()))


def _could_break_wall(taker: _Range, victim: _Range) -> bool:
    pawns_part = PAWN in (taker.kind, victim.kind) and victim.kind != KING
    return pawns_part and taker.colour != victim.colour and bool(taker.attacks & victim.stands)


def _could_be_mated(own: list[_Range], others: list[_Range]) -> bool:
    """It takes a check, and a piece of the king's own on each way out that can't be attacked."""
    king = next(each for each in own if each.kind == KING)
    checks = {at for each in others if each.kind != KING for at in each.attacks}
    safe = king.stands - {at for each in others for at in each.attacks}
    for square in king.stands & checks:
        ways_out = safe.intersection(HOPS[KING][square])
        in_the_way = [each.stands & ways_out for each in own if each is not king]
        if sum(map(bool, in_the_way)) >= len(ways_out) and ways_out <= set().union(*in_the_way):
            return True
    return False

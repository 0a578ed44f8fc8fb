"""Why a board couldn't come up in a game. It counts, and looks one move back, but no further."""

from collections.abc import Iterator
from functools import reduce

from bonkcade.core.text import Text, _, ngettext
from bonkcade.gambit.rules.board import (
    BISHOP,
    BLACK,
    CASTLES,
    CASTLING,
    COLOURS,
    EN_PASSANT,
    KIND_BITS,
    KING,
    KNIGHT,
    PAWN,
    PIECES,
    QUEEN,
    ROOK,
    SQUARE_NAMES,
    TINY_KING,
    TURN,
    Board,
    Castle,
    Side,
    Square,
    is_light,
    passed_pawn,
)
from bonkcade.gambit.rules.moves import in_check, steps
from bonkcade.gambit.rules.names import SIDE_NAMES, both

_MAX_PIECES, _MAX_PAWNS = 16, 8


def can_keep(board: Board, castle: Castle) -> bool:
    """Whether the king and the rook stand where that castling right needs them."""
    return (board[castle.king] ^ castle.colour, board[castle.rook] ^ castle.colour) == (KING, ROOK)


def miscounts(board: Board, side: Side, needs_king: bool) -> Iterator[Text]:
    kinds = [code & KIND_BITS for code in board[:TURN] if code and code & BLACK == COLOURS[side]]
    name = SIDE_NAMES[side]
    if needs_king and KING not in kinds:
        yield _("{side} has no king", side=name)
    if (kings := kinds.count(KING)) > 1:
        yield ngettext("{side} has {n} king", "{side} has {n} kings", kings, side=name)
    if kinds.count(PAWN) > _MAX_PAWNS:
        yield _("{side} has more than {most} pawns", side=name, most=_MAX_PAWNS)
    if len(kinds) > _MAX_PIECES:
        yield _("{side} has more than {most} pieces", side=name, most=_MAX_PIECES)


def misplaced_pawns(board: Board) -> Iterator[Text]:
    for square in (*range(8), *range(56, 64)):
        if board[square] & KIND_BITS == PAWN:
            yield _("a pawn can't stand on {square}", square=SQUARE_NAMES[square])


def impossible_promotions(board: Board, side: Side) -> Iterator[Text]:
    kinds = [code ^ COLOURS[side] for code in board[:TURN]]
    if TINY_KING in kinds:
        yield _("there are no tiny kings under Classic rules")
    shades = [is_light(square) for square, kind in enumerate(kinds) if kind == BISHOP]
    extra = (kinds.count(kind) - count for kind, count in ((QUEEN, 1), (ROOK, 2), (KNIGHT, 2)))
    promoted = sum(max(count, 0) for count in extra) + len(shades) - len(set(shades))
    if kinds.count(PAWN) + promoted > _MAX_PAWNS:
        yield _("{side} has more promoted pieces than missing pawns", side=SIDE_NAMES[side])


def broken_rights(board: Board) -> Iterator[Text]:
    for castle in CASTLES:
        if board[CASTLING] & castle.right and not can_keep(board, castle):
            yield _(
                "castling right {letter} needs the king on {king} and its rook on {rook}",
                letter=castle.letter,
                king=SQUARE_NAMES[castle.king],
                rook=SQUARE_NAMES[castle.rook],
            )
    if passed := board[EN_PASSANT]:
        pawn, square = passed_pawn(passed), SQUARE_NAMES[passed]
        if board[pawn] != board[TURN] ^ BLACK | PAWN or board[passed] or board[2 * passed - pawn]:
            yield _("no pawn has just passed {square}, the en passant square", square=square)


def impossible_checks(board: Board) -> Iterator[Text]:
    side = PIECES[board[TURN] | KING].side
    mover, other = SIDE_NAMES[side], SIDE_NAMES[side.other]
    if in_check(board, board[TURN] ^ BLACK):
        yield _("{other} is in check, but it is {side}'s turn", other=other, side=mover)
    king = board.index(board[TURN] | KING)
    theirs = steps(board[:TURN] + bytes((board[TURN] ^ BLACK, 0, 0)), (QUEEN,))
    checkers = sorted({origin for origin, target, _promotion in theirs if target == king})
    if len(checkers) > 2 or (len(checkers) == 2 and not _is_double_check(board, king, *checkers)):
        squares = reduce(both, (SQUARE_NAMES[square] for square in checkers))
        yield _("no move could check {side} from {squares} at once", side=mover, squares=squares)


def _is_double_check(board: Board, king: Square, one: Square, other: Square) -> bool:
    """One of the two checks must have been uncovered, and they can't share a line."""
    uncovered = any(board[square] & KIND_BITS in (BISHOP, ROOK, QUEEN) for square in (one, other))
    (right, up), (other_right, other_up) = (
        (square % 8 - king % 8, square // 8 - king // 8) for square in (one, other)
    )
    return uncovered and right * other_up != up * other_right

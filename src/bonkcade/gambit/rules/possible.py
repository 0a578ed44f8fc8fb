"""Why a board couldn't come up in a game."""

from collections.abc import Iterator

from bonkcade.gambit.rules.board import (
    BISHOP,
    BLACK,
    CASTLES,
    CASTLING,
    CLASSIC,
    COLOURS,
    EN_PASSANT,
    KIND_BITS,
    KING,
    KNIGHT,
    PAWN,
    PIECES,
    QUEEN,
    ROOK,
    TINY_KING,
    TURN,
    Board,
    Castle,
    passed_pawn,
)
from bonkcade.gambit.rules.moves import in_check, steps
from bonkcade.gambit.rules.pieces import SQUARE_NAMES, Square, is_light

_MAX_PIECES, _MAX_PAWNS = 16, 8


def impossibility(board: Board) -> str | None:
    """The first cause found. It counts, and looks one move back, but no further."""
    return next(_causes(board), None)


def can_keep(board: Board, castle: Castle) -> bool:
    """Whether the king and the rook stand where that castling right needs them."""
    return (board[castle.king] ^ castle.colour, board[castle.rook] ^ castle.colour) == (KING, ROOK)


def _causes(board: Board) -> Iterator[str]:
    yield from _miscounts(board)
    for square in (*range(8), *range(56, 64)):
        if board[square] & KIND_BITS == PAWN:
            yield f"a pawn can't stand on {SQUARE_NAMES[square]}"
    if board[CLASSIC]:
        yield from _broken_rights(board)
        yield from _impossible_checks(board)


def _miscounts(board: Board) -> Iterator[str]:
    for side, colour in COLOURS.items():
        kinds = [code & KIND_BITS for code in board[:TURN] if code and code & BLACK == colour]
        just_lost = not board[CLASSIC] and colour == board[TURN]
        if KING not in kinds and not just_lost:
            yield f"{side.title()} has no king"
        if kinds.count(KING) > 1:
            yield f"{side.title()} has {kinds.count(KING)} kings"
        if kinds.count(PAWN) > _MAX_PAWNS:
            yield f"{side.title()} has more than {_MAX_PAWNS} pawns"
        if len(kinds) > _MAX_PIECES:
            yield f"{side.title()} has more than {_MAX_PIECES} pieces"
        if TINY_KING in kinds and board[CLASSIC]:
            yield "there are no tiny kings under Classic rules"
        if kinds.count(PAWN) + _promoted(board, colour) > _MAX_PAWNS and board[CLASSIC]:
            yield f"{side.title()} has more promoted pieces than missing pawns"


def _promoted(board: Board, colour: int) -> int:
    """How many of a colour's pieces are beyond the set that it starts with."""
    kinds = [code ^ colour for code in board[:TURN]]
    shades = [is_light(square) for square, kind in enumerate(kinds) if kind == BISHOP]
    extra = (kinds.count(kind) - count for kind, count in ((QUEEN, 1), (ROOK, 2), (KNIGHT, 2)))
    return sum(max(count, 0) for count in extra) + len(shades) - len(set(shades))


def _broken_rights(board: Board) -> Iterator[str]:
    for castle in CASTLES:
        if board[CASTLING] & castle.right and not can_keep(board, castle):
            squares = f"{SQUARE_NAMES[castle.king]} and its rook on {SQUARE_NAMES[castle.rook]}"
            yield f"castling right {castle.letter} needs the king on {squares}"
    if passed := board[EN_PASSANT]:
        pawn = passed_pawn(passed)
        if board[pawn] != board[TURN] ^ BLACK | PAWN or board[passed] or board[2 * passed - pawn]:
            yield f"no pawn has just passed {SQUARE_NAMES[passed]}, the en passant square"


def _impossible_checks(board: Board) -> Iterator[str]:
    mover = PIECES[board[TURN] | KING].side
    if in_check(board, board[TURN] ^ BLACK):
        yield f"{mover.other.title()} is in check, but it is {mover.title()}'s turn"
    king = board.index(board[TURN] | KING)
    loud, _ = steps(board[:TURN] + bytes((board[TURN] ^ BLACK, 0, 0, 1)))
    checkers = sorted({origin for origin, target, _ in loud if target == king})
    if len(checkers) > 2 or (len(checkers) == 2 and not _is_double_check(board, king, *checkers)):
        squares = " and ".join(SQUARE_NAMES[square] for square in checkers)
        yield f"no move could check {mover.title()} from {squares} at once"


def _is_double_check(board: Board, king: Square, one: Square, other: Square) -> bool:
    """One of the two checks must have been uncovered, and they can't share a line."""
    uncovered = any(board[square] & KIND_BITS in (BISHOP, ROOK, QUEEN) for square in (one, other))
    (right, up), (other_right, other_up) = (
        (square % 8 - king % 8, square // 8 - king // 8) for square in (one, other)
    )
    return uncovered and right * other_up != up * other_right

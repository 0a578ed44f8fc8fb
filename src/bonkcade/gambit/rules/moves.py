"""How the pieces move and attack. Which of their moves are legal is for a variant to say."""

from collections.abc import Iterable, Sequence

from bonkcade.gambit.rules.board import (
    BISHOP,
    BLACK,
    CASTLES,
    CASTLING,
    EN_PASSANT,
    KIND_BITS,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    TINY_KING,
    TURN,
    WHITE,
    Board,
    Square,
    Step,
)

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
_LEAPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


def _rays(directions: Iterable[tuple[int, int]], reach: int) -> list[list[list[Square]]]:
    """For each square, the lines that lead away from it, nearest square first."""

    def ray(square: Square, right: int, up: int) -> list[Square]:
        cells = ((square % 8 + right * far, square // 8 + up * far) for far in range(1, reach + 1))
        return [rank * 8 + file for file, rank in cells if 0 <= file < 8 and 0 <= rank < 8]

    return [[line for way in directions if (line := ray(square, *way))] for square in range(64)]


def _neighbours(directions: Iterable[tuple[int, int]]) -> list[list[Square]]:
    return [[line[0] for line in lines] for lines in _rays(directions, 1)]


_ROOK_RAYS, _BISHOP_RAYS = _rays(_STRAIGHT, 7), _rays(_DIAGONAL, 7)
_QUEEN_RAYS = [one + other for one, other in zip(_ROOK_RAYS, _BISHOP_RAYS, strict=True)]
RAYS = {ROOK: _ROOK_RAYS, BISHOP: _BISHOP_RAYS, QUEEN: _QUEEN_RAYS}
_KNIGHT_HOPS, _KING_HOPS = _neighbours(_LEAPS), _neighbours(_STRAIGHT + _DIAGONAL)
HOPS = {KNIGHT: _KNIGHT_HOPS, KING: _KING_HOPS, TINY_KING: _KING_HOPS}
PAWN_TAKES = {WHITE: _neighbours(((-1, 1), (1, 1))), BLACK: _neighbours(((-1, -1), (1, -1)))}


def steps(board: Board, promotions: Sequence[int]) -> list[Step]:
    """Captures and promotions, then the other moves. Some may leave the king attacked."""
    colour = board[TURN]
    loud: list[Step] = []
    quiet: list[Step] = []
    for origin, piece in enumerate(board[:TURN]):
        if not piece or piece & BLACK != colour:
            continue
        kind = piece & KIND_BITS
        if kind == PAWN:
            _add_pawn_steps(board, origin, promotions, loud, quiet)
        elif kind in HOPS:
            for target in HOPS[kind][origin]:
                if not board[target]:
                    quiet.append((origin, target, 0))
                elif board[target] & BLACK != colour:
                    loud.append((origin, target, 0))
        else:
            for ray in RAYS[kind][origin]:
                for target in ray:
                    if board[target]:
                        if board[target] & BLACK != colour:
                            loud.append((origin, target, 0))
                        break
                    quiet.append((origin, target, 0))
    if board[CASTLING]:
        quiet += _castling_steps(board)
    return loud + quiet


def in_check(board: Board, colour: int) -> bool:
    """Whether this colour's king is attacked. It must have one."""
    return is_attacked(board, board.index(colour | KING), colour ^ BLACK)


def is_attacked(board: Board, square: Square, by: int) -> bool:
    queen = by | QUEEN
    for rays, slider in ((_BISHOP_RAYS, by | BISHOP), (_ROOK_RAYS, by | ROOK)):
        for ray in rays[square]:
            for other in ray:
                if piece := board[other]:
                    if piece in (slider, queen):
                        return True
                    break
    for hops, piece in ((_KNIGHT_HOPS, by | KNIGHT), (PAWN_TAKES[by ^ BLACK], by | PAWN)):
        for other in hops[square]:
            if board[other] == piece:
                return True
    king = by | KING  # A tiny king's code differs from it in the lowest bit alone.
    for other in _KING_HOPS[square]:  # noqa: SIM110 - a generator is slower, and this is hot.
        if board[other] & ~1 == king:
            return True
    return False


def _add_pawn_steps(
    board: Board, origin: Square, promotions: Sequence[int], loud: list[Step], quiet: list[Step]
) -> None:
    colour = board[TURN]
    forward, home_rank = (-8, 6) if colour else (8, 1)
    ahead = origin + forward
    promotions = (0,) if 8 <= ahead < 56 else promotions
    for target in PAWN_TAKES[colour][origin]:
        if board[target] & BLACK != colour if board[target] else 0 < target == board[EN_PASSANT]:
            loud += [(origin, target, code) for code in promotions]
    if board[ahead]:
        return
    if promotions[0]:
        loud += [(origin, ahead, code) for code in promotions]
        return
    quiet.append((origin, ahead, 0))
    if origin >> 3 == home_rank and not board[ahead + forward]:
        quiet.append((origin, ahead + forward, 0))


def _castling_steps(board: Board) -> list[Step]:
    colour = board[TURN]
    return [
        (castle.king, castle.king_to, 0)
        for castle in CASTLES
        if castle.colour == colour
        and board[CASTLING] & castle.right
        and not any(board[min(castle.king, castle.rook) + 1 : max(castle.king, castle.rook)])
        and not is_attacked(board, castle.king, colour ^ BLACK)
        and not is_attacked(board, castle.rook_to, colour ^ BLACK)
    ]

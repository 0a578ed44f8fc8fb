"""Recognises Russian draughts, whose board and coordinates are the same as ours.

There men also capture backwards, and kings move any distance. W starts from rank 1, which is
B's side of our board.
"""

import re
from collections.abc import Iterator

from bonkcade.checkers.rules.board import Direction, Piece, Square, neighbour
from bonkcade.checkers.rules.position import Position

_DIAGONALS = ((-1, 1), (1, 1), (-1, -1), (1, -1))


def is_set_up_as_russian(fen: str) -> bool:
    """Of a FEN in coordinates: whether W's men are, on average, no further up than B's."""
    lists = {listed[:1]: listed[1:] for listed in fen.lower().replace(" ", "").split(":")[1:]}
    white, black = (
        [int(rank) for rank in re.findall("(?<!k)[a-h]([1-8])", lists.get(side, ""))]
        for side in "wb"
    )
    return bool(white or black) and _average(white) <= _average(black)


def _average(ranks: list[int]) -> float:
    """With no men, the middle of the board."""
    return sum(ranks) / len(ranks) if ranks else 4.5


def is_russian_move(position: Position, origin: Square, target: Square) -> bool:
    """Whether the piece on `origin` could end a move on `target` under those rules."""
    piece = position.piece_at(origin)
    if not piece or piece.side is not position.turn:
        return False
    board = position.without(origin)
    if ends := set(_capture_ends(board, piece, origin, ())):
        return target in ends
    slides = (_run(board, origin, direction)[0][1:] for direction in _DIAGONALS)
    return piece.king and any(target in slide for slide in slides)


def _capture_ends(
    board: Position, piece: Piece, square: Square, taken: tuple[Square, ...]
) -> Iterator[Square]:
    finished = bool(taken)
    for direction in _DIAGONALS:
        approach, over = _run(board, square, direction)
        victim = board.piece_at(over) if over else None
        if not over or not victim or victim.side is piece.side or over in taken:
            continue
        landings = _run(board, over, direction)[0]
        for landing in landings if piece.king else [] if approach else landings[:1]:
            finished = False
            moved = Piece(piece.side, piece.king or piece.is_crowned_on(landing))
            yield from _capture_ends(board, moved, landing, (*taken, over))
    if finished:
        yield square


def _run(
    board: Position, square: Square, direction: Direction
) -> tuple[list[Square], Square | None]:
    """The empty squares in a line from here, and the occupied one that ends it."""
    empty, following = [], neighbour(square, direction)
    while following and not board.piece_at(following):
        empty.append(following)
        following = neighbour(following, direction)
    return empty, following

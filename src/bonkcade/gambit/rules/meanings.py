"""The moves that a written word could be, in one position."""

import re
from collections.abc import Iterator
from functools import cache

from bonkcade.core.files.lines import AMBIGUOUS, ILLEGAL
from bonkcade.core.files.mainline import MoveError
from bonkcade.core.text import _
from bonkcade.gambit.rules.board import (
    CASTLE_TO,
    KIND_BITS,
    KINDS,
    KING,
    PAWN,
    SQUARE_NAMES,
    Board,
    Move,
    Step,
    to_move,
)
from bonkcade.gambit.rules.letters import Description, Lettering, castling_way
from bonkcade.gambit.rules.position import Position

_SYMBOL = re.compile(r"[^\w\s♔-♟:-]+")
_TWO_MOVES = re.compile(r"(.*[1-8])([a-hA-H][1-8])")


def meanings_of(lettering: Lettering, position: Position, word: str) -> list[tuple[Move, Position]]:
    """Two come back only if the first letter could be a piece or a file."""
    board, variant = position.board, position.variant
    if position.king(position.turn) is None:
        raise MoveError(_("move {move} comes after the king was taken"))
    possible = variant.steps(board)
    word, cause = _without_symbol(board, possible, word), ILLEGAL
    for group in _candidates(lettering, board, possible, word):
        legal = [list(variant.legal(board, found)) for found in group]
        if any(len(found) > 1 for found in legal):
            raise MoveError(AMBIGUOUS)
        if any(legal):
            return [(to_move(step), position.after(step)) for found in legal for step in found]
        if any(group):
            cause = _("move {move} leaves the king in check")
            break
    if _is_two_moves(lettering, position, word):
        cause = _("move {move} is two moves run together, with no space")
    raise MoveError(cause)


def _without_symbol(board: Board, possible: list[Step], word: str) -> str:
    """A symbol is only decoration if it stands apart, and no piece could make the move."""
    if not (symbol := _SYMBOL.match(word)):
        return word
    rest = word[symbol.end() :]
    reached = {SQUARE_NAMES[step[1]] for step in possible if board[step[0]] & KIND_BITS != PAWN}
    if rest[0] == " " and rest[-2:].lower() not in reached:
        return rest[1:]
    name = f'"{symbol[0]}"' if symbol[0].isprintable() else f"U+{ord(word[0]):04X}"
    cause = _(
        "move {move} has the symbol {symbol}, which may stand for a piece. "
        "Write K, Q, R, B or N in its place, or take it out"
    )
    raise MoveError(cause, symbol=name)


def _is_two_moves(lettering: Lettering, position: Position, word: str) -> bool:
    """As `e4e5` is at the start of a game, though it looks like `e2e4`."""
    if not (halves := _TWO_MOVES.fullmatch(word)):
        return False
    try:
        position = meanings_of(lettering, position, halves[1])[0][1]
        return bool(meanings_of(lettering, position, halves[2]))
    except MoveError:
        return False


def _candidates(
    lettering: Lettering, board: Board, possible: list[Step], word: str
) -> Iterator[list[list[Step]]]:
    """For each group of the word's descriptions, the steps that fit each."""
    if way := castling_way(word):
        yield [
            [step for step in possible if _is_castling(board, step) and step[1] - step[0] == way]
        ]
        return
    for group in lettering.descriptions(word):
        yield [_fitting(board, possible, description) for description in group]


def _fitting(board: Board, possible: list[Step], description: Description) -> list[Step]:
    piece, file, rank, target, promotion = description
    squares = _squares(target)
    if promotion == "N" and piece not in "P":
        promotion = ""  # It marks a novelty.
    return [
        step
        for step in possible
        if (
            step[1] in squares
            or (rank and _is_castling(board, step) and CASTLE_TO[step[1]].rook in squares)
        )
        and file in SQUARE_NAMES[step[0]]
        and rank in SQUARE_NAMES[step[0]]
        and piece in KINDS[board[step[0]] & KIND_BITS].letter
        and promotion in (KINDS[step[2]].letter if step[2] else "")
    ]


@cache
def _squares(name: str) -> list[int]:
    """One square, or a whole file."""
    return [square for square, whole in enumerate(SQUARE_NAMES) if whole.startswith(name)]


def _is_castling(board: Board, step: Step) -> bool:
    return board[step[0]] & KIND_BITS == KING and abs(step[1] - step[0]) == 2

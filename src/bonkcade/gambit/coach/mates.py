"""Finds every mate in two, which a selective search can prune away."""

from collections.abc import Iterable, Iterator

from bonkcade.core.search import Search
from bonkcade.gambit.rules.board import KIND_BITS, KING, TURN, Board, Step, after
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import variant_of


def mate_in_two(board: Board, candidates: Iterable[Step]) -> Search[Step | None]:
    """One of the candidates after which every reply can be met by mate."""
    defence: Step | None = None  # What answered the last try often answers the next.
    for step in candidates:
        child = after(board, step)
        if board[step[1]] & KIND_BITS == KING or in_check(child, board[TURN]):
            continue
        replies = sorted(_moves(child), key=lambda reply: reply[0] != defence)
        for defence, position in replies:  # noqa: B007 (it is kept for the next try)
            if not any(_is_mate(last) for _, last in _checks(position)):
                break
            yield
        else:
            if replies:
                return step
    return None


def _moves(board: Board) -> Iterator[tuple[Step, Board]]:
    """Those that leave the king safe, each with the board after it."""
    children = ((step, after(board, step)) for step in variant_of(board).steps(board))
    return ((step, child) for step, child in children if not in_check(child, board[TURN]))


def _checks(board: Board) -> Iterator[tuple[Step, Board]]:
    for step in variant_of(board).steps(board):
        child = after(board, step)
        if in_check(child, child[TURN]) and not in_check(child, board[TURN]):
            yield step, child


def _is_mate(checked: Board) -> bool:
    return next(_moves(checked), None) is None

"""What the other side could do next, found by playing its moves."""

from collections.abc import Sequence

from bonkcade.core.search import Search
from bonkcade.gambit.run.rules.battle import Battle, Beat, Deed, Move
from bonkcade.gambit.run.rules.cells import OURS, SIDES, THEIRS, Side, id_of
from bonkcade.gambit.run.rules.gags import GLOVE, MAGNET
from bonkcade.gambit.run.rules.moves import legal_moves
from bonkcade.gambit.run.rules.turn import after


def is_lost(battle: Battle, side: Side) -> bool:
    """Whether that side's king is gone, or can be before that side has another turn."""
    if battle.winner or battle.turn == side:
        return battle.winner == side ^ SIDES
    doomed = *battle.marks, *battle.cake.bites[battle.round]
    is_doomed = side == OURS and battle.king(side) in doomed
    return any(
        is_lost(after(battle, move), side)
        for move in legal_moves(battle)
        if is_doomed or _is_loud(battle, move)
    )


def has_thrown_it_away(battle: Battle, side: Side) -> bool:
    """`is_lost`, just after that side's own move, which may have earned it another."""
    if battle.winner or battle.turn != side:
        return is_lost(battle, side)
    return all(has_thrown_it_away(after(battle, move), side) for move in legal_moves(battle))


def is_trapped(battle: Battle, side: Side) -> Search[bool]:
    """Whether the other side has a move after which that side's king can't be saved."""
    if battle.winner or battle.turn == side:
        return False
    for move in legal_moves(battle):
        child = after(battle, move)
        if child.turn == side and not child.winner:
            replies = legal_moves(child)
            if all(is_lost(after(child, reply), side) for reply in replies):
                return True
            yield
    return False


def threatened(battle: Battle) -> set[int]:
    """On their turn: the ids of our pieces that could be gone before ours."""
    ids = set()
    for at, move in enumerate([] if battle.winner else legal_moves(battle)):
        if not at or _is_loud(battle, move):  # Any move will do, for what the round's end takes.
            beats: list[Beat] = []
            child = after(battle, move, beats)
            ids |= {id_of(beat.piece) for beat in victims(beats, OURS)}
            ids |= threatened(child) if child.turn == THEIRS else set()
    return ids


def victims(beats: Sequence[Beat], side: Side) -> list[Beat]:
    """Each beat in which that side loses a piece."""
    return [
        beat
        for beat in beats
        if (beat.deed in (Deed.BONKED, Deed.FELL) and beat.piece & side)
        or (beat.deed is Deed.CHARMED and not beat.piece & side)
    ]


def _is_loud(battle: Battle, move: Move) -> bool:
    """Whether it can take a piece."""
    return bool(battle.cells[move.target] & SIDES or battle.cells[move.origin] & (GLOVE | MAGNET))

"""What each move of one piece would do, and what it would cost."""

from bonkcade.core.text import Text, _, listed
from bonkcade.gambit.run.rules.battle import Battle, Beat, Deed, Move
from bonkcade.gambit.run.rules.cells import OURS, SIDES, Cell, Square, id_of, name_of
from bonkcade.gambit.run.rules.dangers import has_thrown_it_away, threatened
from bonkcade.gambit.run.rules.gags import PARASOL
from bonkcade.gambit.run.rules.moves import moves_of
from bonkcade.gambit.run.rules.turn import after
from bonkcade.gambit.run.table import words
from bonkcade.gambit.run.table.messages import Danger, Option
from bonkcade.gambit.run.table.show import happenings


def options(battle: Battle, origin: Square, named: bool, at_risk: set[int]) -> dict[Square, Option]:
    """`at_risk` has the ids of our pieces that are threatened already."""
    side = battle.cells[origin] & SIDES
    start = battle._replace(turn=side)
    moves = (move for move in moves_of(start, side) if move.origin == origin)
    return {move.target: _option(start, move, named, at_risk) for move in moves}


def _option(battle: Battle, move: Move, named: bool, at_risk: set[int]) -> Option:
    """One of theirs is shown without the end of the round, which follows any move of theirs."""
    beats: list[Beat] = []
    child, piece = after(battle, move, beats), battle.cells[move.origin]
    ends = (at for at, beat in enumerate(beats) if beat.deed in (Deed.WEIGHT, Deed.BITE))
    beats = beats[: next(ends, len(beats))]
    danger, verdict = _verdict(child, piece, at_risk) if piece & OURS else (None, None)
    sentences = [each for each in (*words.told(beats), verdict) if each]
    text = listed(sentences, " ") if sentences else _("A quiet move.")
    wins = child.winner == OURS and bool(piece & OURS)
    return Option(name_of(move.target), happenings(beats, named), text, wins, danger)


def _verdict(child: Battle, piece: Cell, at_risk: set[int]) -> tuple[Danger | None, Text | None]:
    if has_thrown_it_away(child, OURS):
        return Danger.KING, _("It would lose your king!")
    left = {id_of(cell): (at, cell) for at, cell in child.pieces(OURS)}
    at, moved = left.get(id_of(piece), (0, 0))
    if child.winner:
        return (
            (None, _("That wins the battle!"))
            if moved
            else (Danger.LOSS, _("That wins the battle, at a price."))
        )
    if not moved:
        return Danger.LOSS, _("It will be lost.")
    if child.turn == OURS:
        return None, None
    if at in child.cake.bites[child.round] or (at in child.marks and not moved & PARASOL):
        return Danger.LOSS, _("That square is doomed, so it will be lost.")
    exposed = threatened(child)
    if id_of(piece) in exposed:
        return Danger.RISK, _("It could be lost there.")
    others = [words.called(left[each][1]) for each in sorted(exposed - at_risk) if each in left]
    return (
        (Danger.RISK, _("It puts {pieces} in danger.", pieces=listed(others, ", ")))
        if others
        else (None, None)
    )

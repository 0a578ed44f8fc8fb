"""Why a move was bad, in a beginner's words. Material is blamed only where a line shows it go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.table import TableT
from bonkcade.core.coach.coach import Coach, Motif
from bonkcade.core.coach.scout import Scout
from bonkcade.core.referee import StateT
from bonkcade.core.search import DECIDED
from bonkcade.core.text import Text, _, listed

_NOTICEABLE = 90  # Material, in hundredths.


@dataclass(frozen=True)
class Blunder(Generic[StateT]):
    """Or any lesser slip. Both lines begin with the position that it was played in."""

    punished: Sequence[StateT]  # The move, and best play after it.
    missed: Sequence[StateT]  # The better move, and best play after that.
    best: int
    own: int


def explain(
    game: BoardGame[TableT],
    coach: Coach[StateT],
    scout: Scout[StateT],
    name: Callable[[StateT, object], str],
    blunder: Blunder[StateT],
) -> tuple[Text, Sequence[StateT]]:
    """A sentence, and the line that shows it."""
    punished, missed = blunder.punished, blunder.missed
    state, player = missed[0], game.referee.turn(missed[0])

    def first_of(line: Sequence[StateT]) -> str:
        return name(line[0], game.analyst.choice(line[0], line[1]))

    def gain(line: Sequence[StateT]) -> int:
        """Unless the scores bear it out, the line's material means nothing."""
        won = (coach.material(line[-1]) - coach.material(state)) * (-1 if player else 1)
        return won if blunder.best - blunder.own >= min(abs(won), 300) // 2 else 0

    own, foe = game.referee.sides[player], game.referee.sides[1 - player]
    move, better = _("{side}'s {move}", side=own, move=first_of(punished)), first_of(missed)
    reply = first_of(punished[1:]) if len(punished) > 2 else None
    mate, lost, won = coach.victory(state), -gain(punished), gain(missed)
    if blunder.own < -DECIDED and reply:
        return _(
            "{move} lets {foe} force {mate} with {reply}; {best} was better.",
            move=move,
            foe=foe,
            mate=mate,
            reply=reply,
            best=better,
        ), punished
    if blunder.best > DECIDED and game.referee.result(missed[1]):
        return _("{move} misses {mate} with {best}.", move=move, mate=mate, best=better), missed
    if blunder.best > DECIDED:
        said = _("{move} misses {mate}, which {best} forces.", move=move, mate=mate, best=better)
        return said, missed
    if lost >= max(_NOTICEABLE, won) and reply:
        return _loss(move, reply, better, coach.motif(punished[1:], reply)), punished
    if min(won, won + lost) >= _NOTICEABLE and scout.chance(blunder.best) > 55:
        return _missed_gain(move, better, coach.motif(missed, better)), missed
    return _harm(move, better, foe, scout.chance(blunder.best), scout.chance(blunder.own)), punished


def _loss(move: Text, reply: str, best: str, motif: Motif | None) -> Text:
    if not motif:
        return _(
            "{move} loses material after {reply}; {best} was better.",
            move=move,
            reply=reply,
            best=best,
        )
    allows = _("{move} allows {motif}: {how}.", move=move, motif=motif.name, how=motif.how)
    return listed([allows, _("{best} was better.", best=best)], " ")


def _missed_gain(move: Text, best: str, motif: Motif | None) -> Text:
    if motif:
        return _("{move} misses {motif}: {how}.", move=move, motif=motif.name, how=motif.how)
    return _("{move} misses a way to win material, with {best}.", move=move, best=best)


def _harm(move: Text, best: str, foe: str, before: float, after: float) -> Text:
    """By the mover's chances."""
    if before <= 40:
        return _("{move} makes a hard position worse; {best} was better.", move=move, best=best)
    if after < 45:
        return _(
            "{move} hands {foe} the advantage; {best} was better.", move=move, foe=foe, best=best
        )
    if before <= 60:
        return _(
            "{move} gives {foe} an easier game; {best} was better.", move=move, foe=foe, best=best
        )
    if after <= 55:
        return _("{move} lets the lead slip; {best} was better.", move=move, best=best)
    return _("{move} gives up some of the lead; {best} was better.", move=move, best=best)

"""Why a move was bad, in a beginner's words. Material is blamed only where a line shows it go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bonkcade.core.board.game import BoardGame, TableT
from bonkcade.core.coach.coach import Coach
from bonkcade.core.coach.scout import Scout
from bonkcade.core.referee import StateT
from bonkcade.core.search import DECIDED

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
    name: Callable[[StateT, Any], str],
    blunder: Blunder[StateT],
) -> tuple[str, Sequence[StateT]]:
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
    subject, better = f"{own}'s {first_of(punished)}", first_of(missed)
    instead = f"{better} was better."
    if blunder.own < -DECIDED and len(punished) > 2:
        threat = f"{coach.victory(state)} with {first_of(punished[1:])}"
        return f"{subject} lets {foe} force {threat}; {instead}", punished
    if blunder.best > DECIDED and game.referee.result(missed[1]):
        return f"{subject} misses {coach.victory(state)} with {better}.", missed
    if blunder.best > DECIDED:
        return f"{subject} misses {coach.victory(state)}, which {better} forces.", missed
    lost, won = -gain(punished), gain(missed)
    if lost >= max(_NOTICEABLE, won) and len(punished) > 2:
        reply = first_of(punished[1:])
        if motif := coach.motif(punished[1:], reply):
            return f"{subject} allows {motif.name}: {motif.how}. {instead}", punished
        return f"{subject} loses material after {reply}; {instead}", punished
    if min(won, won + lost) >= _NOTICEABLE and scout.chance(blunder.best) > 55:
        if motif := coach.motif(missed, better):
            return f"{subject} misses {motif.name}: {motif.how}.", missed
        return f"{subject} misses a way to win material, with {better}.", missed
    return f"{subject} {_harm(scout, blunder, foe)}; {instead}", punished


def _harm(scout: Scout[StateT], blunder: Blunder[StateT], foe: str) -> str:
    before, after = scout.chance(blunder.best), scout.chance(blunder.own)
    if before <= 40:
        return "makes a hard position worse"
    if after < 45:
        return f"hands {foe} the advantage"
    if before <= 60:
        return f"gives {foe} an easier game"
    return "lets the lead slip" if after <= 55 else "gives up some of the lead"

"""Grades one move, from its own score and that of the best other move."""

from dataclasses import dataclass

from bonkcade.core.coach.coach import Coach
from bonkcade.core.coach.grades import Grade, Praise
from bonkcade.core.referee import Player, Referee, StateT
from bonkcade.core.search import A_PLY, DECIDED, win_in

# The chances in 100 that a move has to lose, for each mark.
LOSSES = {Grade.BLUNDER: 20, Grade.MISTAKE: 10, Grade.INACCURACY: 7}

_AS_GOOD = 8  # Hundredths. A move this close to the best counts as best.
_ONLY_MOVE = 20  # The chances that every other move loses.
_IN_SIGHT = 6  # Plies. A player can be expected to see an end that is this near.


@dataclass(frozen=True, slots=True)
class Judgement:
    """Scores are for the player who moved."""

    player: Player
    own: int
    other: int | None  # None if the move was forced.
    grade: Grade
    loss: float = 0
    praise: Praise | None = None
    opening: str | None = None  # Of a book move.

    @property
    def best(self) -> int:
        return self.own if self.other is None else max(self.own, self.other)

    @property
    def is_marked(self) -> bool:
        return self.grade in LOSSES

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)


def judge(
    referee: Referee[StateT],
    coach: Coach[StateT],
    move: tuple[StateT, StateT],
    own: int,
    other: int | None,
) -> Judgement:
    """`move` is the states before and after it."""
    before, after = move
    player, best = referee.turn(before), own if other is None else max(own, other)
    loss = coach.chance(best) - coach.chance(own)
    grade = Grade.BLUNDER if best > own and coach.is_suicide(after) else _grade(loss, best, own)
    is_over = referee.result(after)
    if grade is not Grade.BLUNDER and not is_over and (opening := coach.opening(after)):
        grade = grade if grade is Grade.BEST else Grade.GOOD
        return Judgement(player, own, other, grade, opening=opening)
    praise = None if is_over or other is None or other > own else _praise(coach, move, own, other)
    # A mark for overlooking the end costs accuracy too, though the chances hardly changed.
    loss = max(loss, LOSSES[Grade.INACCURACY]) if grade in LOSSES else loss
    return Judgement(player, own, other, grade, loss, praise)


def _grade(loss: float, best: int, own: int) -> Grade:
    least = Grade.BEST if best - own <= _AS_GOOD else Grade.GOOD
    least = Grade.INACCURACY if _overlooks_the_end(best, own) else least
    return next((grade for grade, lost in LOSSES.items() if loss >= lost), least)


def _overlooks_the_end(best: int, own: int) -> bool:
    """It misses a quick win or walks into a quick loss, though the chances may hardly change."""
    if best == win_in(1):
        return own < best
    return max(best, -own) >= win_in(_IN_SIGHT) and best - own > _IN_SIGHT * A_PLY


def _praise(
    coach: Coach[StateT], move: tuple[StateT, StateT], own: int, other: int
) -> Praise | None:
    chance, otherwise = coach.chance(own), coach.chance(other)
    if chance < 45:
        return None
    if (own > DECIDED or otherwise < 90) and coach.is_sacrifice(*move):
        return Praise.SACRIFICE
    stands_out = chance - otherwise >= _ONLY_MOVE and otherwise < 65
    return Praise.ONLY_MOVE if stands_out and not coach.is_obvious(*move) else None

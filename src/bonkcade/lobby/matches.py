"""What the lobby says of a listed match, for each answer that `/api/turns` can give.

`make types` leaves this for the front page, which is drawn without Python.
"""

from dataclasses import dataclass
from itertools import product

from bonkcade.core.online.acts import OVER, Seat
from bonkcade.core.text import Text, _


@dataclass(frozen=True, slots=True)
class MatchStanding:
    """A case is the facts of `_status`, in order, with commas between and nothing for None."""

    status: Text
    yours: bool  # It waits for this player.
    cases: tuple[str, ...]


_YOUR_TURN, _REMATCH = _("Your turn"), _("Rematch?")
_TURNS = (OVER, 0, 1)
_ANSWERS = (
    (None, None, None),  # None has come.
    *product((None, *_TURNS), (1, 2), [None]),
    *product([OVER], [2], (0, 1)),
)


def standings() -> tuple[MatchStanding, ...]:
    cases: dict[Text, list[str]] = {}
    for stored, answer in product(product((0, 1), (0, 1), (0, 1), _TURNS), _ANSWERS):
        if status := _status(*stored, *answer):
            facts = ("" if fact is None else str(fact) for fact in (*stored, *answer))
            cases.setdefault(status, []).append(",".join(facts))
    return tuple(
        MatchStanding(status, status in (_YOUR_TURN, _REMATCH), tuple(its))
        for status, its in cases.items()
    )


def _status(
    finished: int,
    joined: int,
    seat: Seat,
    turn_seen: Seat,
    turn: Seat | None,
    seats: int | None,
    rematch: Seat | None,
) -> Text | None:
    """The last three are the server's. None for a finished match with nothing new in it."""
    if seats == 1 or not (seats or joined):
        return _("Not joined yet")
    if turn is None:
        turn = OVER if finished else turn_seen
    if turn != OVER:
        return _YOUR_TURN if turn == seat else _("Their turn")
    if not finished:
        return _("See how it ended")
    if rematch == seat:
        return _("Rematch offered")
    return _REMATCH if rematch == 1 - seat and turn_seen != seat else None

"""Today's three as one outing: which day it is of, how far it has got, and where it goes next.

Each stop is a page of its own. The address of the next one names the day, so that midnight
changes nothing on the way.
"""

from dataclasses import dataclass
from enum import StrEnum

from bonkcade.core.arcade import today
from bonkcade.core.arcade.today import DAYS, STOPS
from bonkcade.core.dates import DAY_MS, date_on, days_since_1970
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, _, dated

FIRST_DAY = days_since_1970("2026-01-01")  # The calendar begins here.
GRACE_MS = 3_600_000  # For so long after midnight, an outing that was under way is still on time.

_NEXT = {"checkers": _("Next: checkers"), "gambit": _("Next: chess"), "gym": _("Next: gym")}


class Pip(StrEnum):
    DONE = "done"
    HERE = "here"
    AHEAD = "ahead"


@dataclass(frozen=True, slots=True)
class Onward:
    """A link to the next stop, or to the stamp."""

    label: Text
    address: str
    main: bool = True


@dataclass(frozen=True, slots=True)
class OutingView:
    """Where a stop is in its day's outing. The pips are in the order of play."""

    step: Text
    pips: tuple[Pip, ...]
    onward: Onward | None


def day_named(date: str, today: int) -> int:
    """From an address. Raises `ValueError`, with a whole sentence, unless it can be played."""
    try:
        day = days_since_1970(date.strip())
    except ValueError as error:
        raise ValueError(_("The link's day can't be played: {cause}.", cause=error)) from error
    if day > today:
        date = dated(date_on(day))
        raise ValueError(_("{day} hasn't come yet. Days change at midnight UTC.", day=date))
    if day < min(FIRST_DAY, today - 1):
        raise ValueError(_("The calendar begins on {day}.", day=dated(date_on(FIRST_DAY))))
    return day


def note_late(store: SaveStore, game: str, day: int, mark: str, now: int) -> Text | None:
    """For a stop that was begun after its day. Gives any trophy's news."""
    is_under_way = str(day) in DAYS.held(store).marks
    in_grace = is_under_way and now - (day + 1) * DAY_MS in range(GRACE_MS)
    return today.note_done(store, game, day, mark, late=not in_grace)


def view(store: SaveStore, game: str, day: int, lobby: str, leads_on: bool) -> OutingView:
    """`lobby` is the lobby's address, and `game` the stop on show."""
    done = today.done_on(DAYS.held(store), day)
    if store.failing:  # The earlier stops may have left no mark, and it would go round for ever.
        done |= {*STOPS[: STOPS.index(game)]}
    behind, ahead = len(done - {game}), [each for each in STOPS if each not in {*done, game}]
    pips = (*[Pip.DONE] * behind, Pip.DONE if leads_on else Pip.HERE, *[Pip.AHEAD] * len(ahead))
    step = _("{step} of {steps}", step=behind + 1, steps=len(STOPS))
    if not leads_on:
        return OutingView(step, pips, None)
    if ahead:
        root, _slash, page = lobby.rpartition("/")  # An export spells out each `index.html`.
        address = f"{root}/{ahead[0]}/{page}?mode=daily&day={date_on(day)}"
        return OutingView(step, pips, Onward(_NEXT[ahead[0]], address))
    if store.failing:
        return OutingView(step, pips, Onward(_("Lobby"), lobby))
    return OutingView(step, pips, Onward(_("See your stamp"), f"{lobby}#stamps={date_on(day)}"))

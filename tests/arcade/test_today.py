"""Today's three, and the streak."""

import json

import pytest

from bonkcade.core.arcade import today, trophies
from bonkcade.core.practice.messages import Course, EndPractice, Practise, ShowSolution
from bonkcade.core.store import SaveStore
from bonkcade.gym.table.messages import Start
from tests.gym.sitting import Sitting as GymSitting
from tests.practice.test_practice import GAMES, settle, solve

CHRISTMAS = 20_812


def held(stored):
    return json.loads(stored[today.TODAY_KEY])["data"]


def after(calendar):
    """An `x` is a day on which something was done."""
    store = SaveStore({})
    for day, sign in enumerate(calendar):
        if sign == "x":
            today.note_done(store, "gym", CHRISTMAS + day, "1")
    return store


@pytest.mark.parametrize(
    ("calendar", "streak", "days_in_hand"),
    [
        ("x", 1, 2),
        ("xxx", 3, 2),
        ("xx-x", 3, 1),
        ("xx--x", 1, 2),
        ("x-xxxxx-x", 1, 2),
        ("x-xxxxxx", 7, 2),
        ("x-xxxxxx-x", 8, 1),
    ],
)
def test_one_missed_day_a_week_is_forgiven(calendar, streak, days_in_hand):
    store = after(calendar)
    days = held(store.stored)
    assert (days["streak"], days["holds_until"] - days["day"]) == (streak, days_in_hand)
    assert ("arcade-week" in trophies.won(store)) == (streak >= 7)


def test_two_devices_days_join_into_one_streak():
    ours, theirs = (after(each).stored[today.TODAY_KEY] for each in ("xx--x", "--xx"))
    merged = today.merge(ours, theirs)
    assert held({today.TODAY_KEY: merged})["streak"] == 5
    assert (today.merge(theirs, ours), today.merge(merged, theirs)) == (merged, merged)


def test_all_three_are_marked_and_a_puzzle_that_was_shown_is_never_clean():
    stored = {}
    for sit, peeks in zip(GAMES, (False, True), strict=True):
        sitting = sit(stored=dict(stored))
        sitting.send(Practise(Course.DAILY))
        if peeks:
            settle(sitting)
            sitting.send(ShowSolution())
            settle(sitting)
            sitting.send(EndPractice())
            assert "checkers" not in held(sitting.stored)["marks"]
            sitting.send(Practise(Course.DAILY))
        solve(sitting)
        stored = {today.TODAY_KEY: sitting.stored[today.TODAY_KEY]}
    gym = GymSitting(stored, seed=None)
    gym.send(Start(daily=True))
    gym.catch(2)
    gym.give_up()
    assert held(stored)["marks"] == {"gambit": "🟩", "checkers": "🟨", "gym": str(gym.view.score)}
    assert trophies.won(SaveStore(stored)) == ("arcade-three",)

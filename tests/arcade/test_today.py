"""Today's three, and the streak."""

import json
from pathlib import Path

import pytest

from bonkcade.core.arcade import today, trophies
from bonkcade.core.practice.messages import Course, EndPractice, GoOn, Practise, ShowSolution
from bonkcade.core.store import SaveStore
from bonkcade.gym.table.messages import Pause, Start
from tests.gym.tab import GymTab
from tests.practice.test_practice import DAY_MS, GAMES, settle, solve

CHRISTMAS = 20_812


def held(stored):
    return today.DAYS.held(SaveStore(stored))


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
    last = held(store.stored).streaks[-1]
    assert (last.days, last.until - (CHRISTMAS + len(calendar) - 1)) == (streak, days_in_hand)
    assert ("arcade-week" in trophies.won(store)) == (streak >= 7)


def test_two_devices_days_join_into_one_streak():
    ours, theirs = (held(after(each).stored) for each in ("xx--x", "--xx"))
    assert [streak.days for streak in today.DAYS.merge(ours, theirs).streaks] == [5]


def test_all_three_are_marked_and_a_puzzle_that_was_shown_is_never_clean():
    stored = {}
    for new_tab, peeks in zip(GAMES, (False, True), strict=True):
        tab = new_tab(stored=dict(stored))
        tab.send(Practise(Course.DAILY))
        if peeks:
            settle(tab)
            tab.send(ShowSolution())
            settle(tab)
            tab.send(EndPractice())
            assert "checkers" not in held(tab.stored).marks[str(CHRISTMAS)]
            tab.send(Practise(Course.DAILY))
        solve(tab)
        stored = {today.DAYS.key: tab.stored[today.DAYS.key]}
    gym = GymTab(stored, seed=None)
    gym.send(Start("daily"))
    gym.catch(2)
    gym.give_up()
    assert held(stored).marks[str(CHRISTMAS)] == {
        "gambit": "🟩",
        "checkers": "🟨",
        "gym": str(gym.view.score),
    }
    assert trophies.won(SaveStore(stored)) == ("arcade-three",)


@pytest.mark.parametrize("new_tab", GAMES)
def test_after_show_me_it_says_that_the_day_is_undone_and_offers_the_puzzle_again(new_tab):
    tab = new_tab()
    tab.send(Practise(Course.DAILY))
    tab.send(ShowSolution())
    assert ("counts for today" in settle(tab).text, held(tab.stored).marks) == (True, {})
    tab.send(GoOn())
    solve(tab)
    assert [*held(tab.stored).marks[str(CHRISTMAS)].values()] == [today.HELPED]


@pytest.mark.parametrize("new_tab", GAMES)
def test_a_clean_solve_is_clean_although_the_puzzle_was_met_before(new_tab):
    tab = new_tab()
    for _ in range(2):
        tab.send(Practise(Course.DAILY))
        solve(tab)
        marks = held(tab.stored).marks[str(CHRISTMAS)]
        del tab.stored[today.DAYS.key]
        tab.reload()
    assert [*marks.values()] == [today.CLEAN]


@pytest.mark.parametrize("new_tab", GAMES)
def test_yesterdays_puzzle_in_an_old_tab_adds_to_today(new_tab):
    old = new_tab()
    old.send(Practise(Course.DAILY))
    gym = GymTab({}, day="2026-12-26")
    gym.send(Start("daily"))
    gym.give_up()
    old.stored[today.DAYS.key], old.now = gym.stored[today.DAYS.key], old.now + DAY_MS
    old.hear_other_tabs()
    solve(old)
    days = held(old.stored)
    assert days.marks[str(CHRISTMAS + 1)] == {"gym": str(gym.view.score)}
    assert days.streaks[-1].days == 2


def test_a_daily_paused_since_yesterday_adds_to_today_and_leaves_todays_best():
    old = GymTab()
    old.send(Start("daily"))
    old.catch(4)
    old.send(Pause(toggle=False))
    new = GymTab(old.stored, day="2026-12-26", mode="daily")
    new.send(Start("daily"))
    new.catch(1)
    new.give_up()
    best, again = new.view.score, GymTab(old.stored, day="2026-12-26")
    again.send(Pause(toggle=True))
    again.give_up()
    days = held(old.stored)
    assert (again.view.day, again.best_score("2026-12-26")) == ("2026-12-25", best)
    assert (days.marks[str(CHRISTMAS + 1)], days.streaks[-1].days) == ({"gym": str(best)}, 2)


def test_version_1_days_open_whole():
    sample = json.loads((Path(__file__).parents[1] / "samples/arcade-v1.json").read_text("utf-8"))
    text = sample["stored"][today.DAYS.key]
    old, days = json.loads(text)["data"], today.DAYS.read(text)
    assert days.marks == {str(old["day"]): old["marks"]}
    assert (days.streaks[-1].days, days.streaks[-1].until) == (old["streak"], old["holds_until"])

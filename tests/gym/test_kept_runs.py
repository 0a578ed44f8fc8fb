"""No run ends another, and a run keeps what it has earned however it is left."""

import pytest

from bonkcade.core.arcade import today, trophies
from bonkcade.core.arcade.messages import LinkMade, MakeLink, OpenLink
from bonkcade.core.store import SaveStore
from bonkcade.gym.table.messages import Again, Flex, Pause, Resume, ShowTitle, Start, Steer, Today
from bonkcade.gym.table.workouts import Workout
from tests.gym.sitting import Sitting
from tests.gym.test_table import finished


def link_to(sitting):
    sitting.send(MakeLink())
    return OpenLink(sitting.seen(LinkMade)[-1].fragment)


def paused(sitting, start, catches=2):
    sitting.send(start)
    if sitting.view.mode == "paused":
        sitting.send(Pause(toggle=True))
    sitting.catch(catches)
    sitting.send(Pause(toggle=False))
    return sitting.view.score


def test_a_trophy_outlasts_a_restart():
    sitting = Sitting()
    paused(sitting, Start("endless"), catches=50)
    sitting.send(Again())
    assert (sitting.view.score, trophies.won(SaveStore(sitting.stored))) == (0, ("gym-fifty",))


def test_a_reload_deals_no_new_missions():
    sitting = Sitting()
    dealt = [row.text for row in sitting.view.wardrobe.missions]
    sitting.send(Start("gauntlet"))
    for _ in range(2):
        sitting.catch(1)
        sitting.send(Steer(100))
        sitting.wait(1000)
    again = Sitting(sitting.stored)
    again.send(Pause(toggle=True))
    again.give_up()
    rows = again.view.card.missions
    assert ([row.text for row in rows], rows[0].reached) == (dealt, rows[0].goal)


@pytest.mark.parametrize("daily", [False, True])
def test_space_on_an_old_results_card_leaves_another_tabs_daily(daily):
    old = finished(1, daily=daily)
    score = paused(Sitting(old.stored), Start("daily"))
    old.hear_other_tabs()
    old.wait(1000)
    old.send(Flex())
    old.wait(2000)
    again = Sitting(old.stored, mode="daily")
    if again.view.mode == "idle":
        again.send(Start("daily"))
    assert (again.view.mode, again.view.workout, again.view.score) == ("paused", "daily", score)


def test_each_kind_of_run_waits_behind_its_own_button():
    sitting, starts = Sitting(), [Start(workout) for workout in Workout]
    scores = [paused(sitting, start, catches) for catches, start in enumerate(starts, 1)]
    again = Sitting(sitting.stored)
    again.send(ShowTitle())
    assert again.view.card.daily.label == "Resume Daily run"
    for start, score in zip(starts, scores, strict=True):
        again.send(start)
        assert (again.view.mode, again.view.score) == ("paused", score)
    again.send(Again())
    assert (again.view.mode, again.view.score) == ("playing", 0)


def test_a_race_beside_a_paused_run_is_restarted_reloaded_and_raises_bests():
    sender, sitting = finished(2, daily=True), Sitting(seed="9")
    own = paused(sitting, Start("endless"), catches=1)
    paused(sitting, link_to(sender))
    sitting.send(Again())
    assert (sitting.view.score, sitting.view.hud.other) == (0, "Your Gym Bro")
    sitting.catch(6)
    sitting = Sitting(sitting.stored)
    assert (sitting.view.combo, sitting.view.ghost.score) == (6, sender.view.score)
    sitting.send(Pause(toggle=True))
    sitting.give_up()
    assert sitting.best_score() == sitting.record().score == sitting.view.score
    sitting.send(Resume())
    assert (sitting.view.workout, sitting.view.score) == ("endless", own)


@pytest.mark.parametrize(("begun", "counts"), [("2026-12-25", True), ("2026-12-26", False)])
def test_a_race_counts_for_its_day_if_it_began_on_it(begun, counts):
    sitting = Sitting(day=begun)
    paused(sitting, link_to(finished(2, daily=True)))
    sitting.send(Today("2026-12-26"))
    sitting.send(Pause(toggle=True))
    sitting.give_up()
    assert bool(today.DAYS.held(SaveStore(sitting.stored)).marks) == counts
    assert (sitting.best_score() == sitting.view.score) == counts


def test_opening_a_link_again_brings_its_race_back():
    link, sitting = link_to(finished(2)), Sitting(seed="9")
    score = paused(sitting, link)
    again = Sitting(sitting.stored)
    again.send(link)
    assert (again.view.mode, again.view.score) == ("paused", score)


def test_a_double_tap_on_a_runs_button_only_brings_it_back():
    sitting = Sitting()
    score = paused(sitting, Start("daily"))
    for command in (ShowTitle(), Start("daily"), Start("daily")):
        sitting.send(command)
    assert (sitting.view.mode, sitting.view.score) == ("paused", score)


def test_todays_link_leaves_yesterdays_daily_waiting_under_its_date():
    sitting = Sitting()
    paused(sitting, Start("daily"))
    assert Sitting(sitting.stored, mode="daily").view.mode == "paused"
    view = Sitting(sitting.stored, day="2026-12-26", mode="daily").view
    assert (view.mode, view.card.resume.line[:23]) == ("idle", "Daily run of 2026-12-25")

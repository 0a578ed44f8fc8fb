"""The Gauntlet's tunings, and where they meet."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean

import pytest

from bench.gym.gauntlet import played
from bench.gym.players import NOVICE, Person
from bonkcade.core.arcade.messages import OpenLink
from bonkcade.core.session import RefusedError
from bonkcade.core.store import SaveStore
from bonkcade.gym import Run, read_recording, replay, write_recording
from bonkcade.gym.rules.days import weekly_seed
from bonkcade.gym.rules.gauntlet.chart import compose
from bonkcade.gym.rules.gauntlet.versions import LATEST, VERSIONS
from bonkcade.gym.rules.tuning import SECOND
from bonkcade.gym.table import messages
from bonkcade.gym.table.saves import BEST_RUNS, DatedBest, GymSaves
from bonkcade.gym.table.sharing import run_link
from bonkcade.server.online.run_check import check_run
from tests.gym.tab import GymTab

# Runs as each tuning's own release played them. Add to this file, and never regenerate it.
SAMPLES = json.loads(
    (Path(__file__).parents[1] / "samples/gauntlet-tunings.json").read_text("utf-8")
)
LAST_OF_1, FIRST_OF_2 = "2026-12-28", "2027-01-04"


def weekly(monday, tuning):
    return Person(Run(weekly_seed(monday), monday, "gauntlet", tuning), NOVICE, 1).play()


@pytest.mark.parametrize("tuning", VERSIONS)
def test_runs_that_hold_every_perk_replay_as_they_were(tuning):
    held = set()
    for sample in SAMPLES[str(tuning)]:
        run = replay(read_recording(sample["recording"]))
        assert [run.tuning, run.tick, run.score, run.best_combo] == [tuning, *sample["ends"]]
        assert write_recording(run.recording()) == sample["recording"]
        held.update(run.gauntlet.perks)
    assert held >= set(VERSIONS[tuning].perks)


def test_an_unknown_tuning_is_refused():
    with pytest.raises(ValueError, match="no tuning 9"):
        Run(1, mode="gauntlet", tuning=9)
    with pytest.raises(ValueError, match="tuning 9, which isn't known"):
        read_recording(write_recording(replace(Run(1, mode="gauntlet").recording(), tuning=9)))


def test_a_novice_gains_a_quarter_by_choosing_when_to_rack():
    judged, always = (
        mean(played(LATEST.number, skill, seed)[1] for seed in range(1000, 1060))
        for skill in (NOVICE, replace(NOVICE, racks_at=1))
    )
    assert judged >= 1.25 * always


def test_the_first_boss_enters_within_a_minute():
    first = compose(1, 3)
    assert first.boss
    assert first.start < 55 * SECOND


def test_a_week_keeps_one_tuning():
    assert [Run.weekly(day).tuning for day in ("2027-01-03", FIRST_OF_2)] == [1, 2]


@pytest.mark.parametrize(("monday", "counts", "other"), [(LAST_OF_1, 1, 2), (FIRST_OF_2, 2, 1)])
def test_a_weeks_board_takes_only_its_own_tuning(monday, counts, other):
    now = datetime.fromisoformat(monday).replace(hour=12, tzinfo=UTC).timestamp()
    run = weekly(monday, counts)
    assert check_run(write_recording(run.recording()), now).score == run.score
    with pytest.raises(RefusedError, match="Reload the page"):
        check_run(write_recording(weekly(monday, other).recording()), now)


def test_an_old_tabs_best_is_no_ghost_and_gives_way_to_any_run_that_counts():
    old, store = weekly(FIRST_OF_2, 1), SaveStore({})
    BEST_RUNS["gauntlet"].add(store, (DatedBest.of(old),))
    tab = GymTab(dict(store.stored), day=FIRST_OF_2)
    tab.send(messages.Start("weekly"))
    assert tab.view.ghost is None
    tab.give_up()
    assert tab.best_score(FIRST_OF_2, "gauntlet") == tab.view.score < old.score
    saves = GymSaves(SaveStore(tab.stored))
    saves.keep_if_best(old, FIRST_OF_2)
    assert saves.best_of(old.mode, FIRST_OF_2).tuning == 2


def test_an_old_link_is_raced_by_its_own_rules_even_after_a_reload():
    old = Person(Run(5, mode="gauntlet", tuning=1), NOVICE, 1).play()
    tab = GymTab()
    tab.send(OpenLink(run_link(old).fragment))
    tab.send(messages.Pause(toggle=True))
    tab.wait(4000)
    tab.send(messages.Pause(toggle=False))
    tab = GymTab(tab.stored)
    tab.send(messages.Pause(toggle=True))
    tab.give_up()
    assert (read_recording(tab.stored["run"]).tuning, tab.view.ghost.score > 0) == (1, True)


def test_an_old_paused_run_goes_on_as_it_was_and_its_restart_is_new():
    old = Person(Run(5, mode="gauntlet", tuning=1), NOVICE, 1).play(lambda run: run.tick == 1500)
    tab = GymTab({"run": write_recording(old.recording())})
    assert (tab.view.level, tab.view.score) == (1, old.score)
    tab.send(messages.Again())
    tab.give_up()
    assert read_recording(tab.stored["run"]).tuning == LATEST.number

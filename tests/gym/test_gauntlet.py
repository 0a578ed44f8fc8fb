"""The Gauntlet's rules."""

from dataclasses import fields
from pathlib import Path

import pytest

from bench.gym.players import EXPERT, Person
from bench.gym.reach import SLOWEST, can_be_cleared
from bonkcade.gym import Run, read_recording, replay, write_recording
from bonkcade.gym.rules import events
from bonkcade.gym.rules.days import monday_of
from bonkcade.gym.rules.drops import Drop
from bonkcade.gym.rules.gauntlet.chart import compose
from bonkcade.gym.rules.gauntlet.perks import FIRST_PERKS, PERKS, Traits
from bonkcade.gym.rules.gauntlet.play import Feat
from bonkcade.gym.rules.gauntlet.versions import VERSIONS
from bonkcade.gym.rules.tuning import CATCH_Y, UNIT, Kind
from tests.gym.test_run import step

# A won weekly Gauntlet as version 1 wrote it. Never regenerate this file.
VERSION_1 = (Path(__file__).parents[1] / "samples/gauntlet-run-v1.json").read_text("utf-8")
AFTER_LESSONS = 1800  # In the second set.


def staged(*falling, perk=None, plates=0, tuning=None):
    """Only these fall. Each is a kind, an x, and the ticks after the lessons that it lands."""
    run = Run(0, mode="gauntlet", tuning=tuning)
    run.gauntlet.set = compose(0, 2)
    run.expect(())
    run.tick = AFTER_LESSONS
    run.falling = [
        Drop(index, Kind(kind), round(x * UNIT), AFTER_LESSONS + ticks - 150, 50)
        for index, (kind, x, ticks) in enumerate(falling)
    ]
    run.gauntlet.traits = next((each.traits for each in PERKS if each.id == perk), Traits())
    run.gauntlet.bar.plates, run.gauntlet.bar.points = [Kind.DUMBBELL] * plates, 10 * plates
    return run


def play(run, ticks, steer=0, flex_at=()):
    return step(run, run.tick + ticks, steer, [AFTER_LESSONS + tick for tick in flex_at])


def test_a_version_1_run_replays_to_its_win():
    run = replay(read_recording(VERSION_1))
    assert (run.ending, run.day, run.score) == ("won", "2026-12-21", 57274)
    assert 6 <= run.tick / 3600 <= 8


def test_a_recording_keeps_the_mode_and_the_score():
    run = Person(Run(3, mode="gauntlet"), EXPERT, 3).play(until=lambda run: run.level == 3)
    again = replay(read_recording(write_recording(run.recording())))
    assert (again.mode, again.score, again.gauntlet.perks) == (
        "gauntlet",
        run.score,
        run.gauntlet.perks,
    )
    with pytest.raises(ValueError, match="endless and gauntlet"):
        Run(1, mode="yoga")


@pytest.mark.parametrize("version", VERSIONS.values(), ids=VERSIONS)
def test_everything_lands_on_a_beat_or_half_beat_and_within_the_slowest_reach(version):
    sets = [compose(seed, number, version) for seed in range(12) for number in range(1, 19)]
    for each in sets:
        assert {2 * (drop.reaches(CATCH_Y) - each.start) % each.beat for drop in each.drops} == {0}
        assert can_be_cleared(each), each.number
    assert not can_be_cleared(sets[10], SLOWEST // 3)
    assert {each.number % 3 for each in sets if each.boss} == {0}
    assert len({each.boss.id for each in sets if each.boss}) == 5


@pytest.mark.parametrize(
    ("press", "grades"),
    [(32, ["perfect"]), (29, ["perfect"]), (36, ["good"]), (25, ["good"]), (24, []), (40, [])],
)
def test_a_flex_is_graded_by_its_distance_from_the_beat(press, grades):
    happened = play(staged(("dumbbell", 0, 30)), 60, flex_at=[press])
    assert [event.grade for event in happened if isinstance(event, events.Graded)] == grades


def test_mashing_and_a_flex_beside_the_weight_earn_nothing():
    mashed, beside = staged(("dumbbell", 0, 30)), staged(("dumbbell", 5, 30))
    play(mashed, 60, flex_at=range(1, 60, 6))
    play(beside, 60, flex_at=[32])
    assert (mashed.score, beside.score) == (1, 0)


def test_plates_slow_him_and_multiply_what_the_rack_pays():
    light, heavy = staged(), staged(plates=12)
    for run in (light, heavy):
        play(run, 10, steer=12)
    assert (light.x, heavy.x) == (1200, 980)
    assert events.Racked(480, 4) in play(heavy, 60, steer=12)
    assert (heavy.score, heavy.gauntlet.bar.plates) == (480, [])


def test_a_full_bar_takes_no_more():
    run = staged(("kettlebell", 0, 5), plates=60)
    play(run, 10)
    assert (run.score, run.gauntlet.bar.points, len(run.gauntlet.bar.plates)) == (5, 600, 60)


@pytest.mark.parametrize(
    ("kind", "x", "lives", "plates"),
    [
        ("dumbbell", 5, 2, 6),
        ("doughnut", 1, 3, 4),
        ("sofa", 2, 3, 0),
        ("sofa", 3, 3, 8),
        ("trophy", 5, 3, 8),
    ],
)
def test_what_a_miss_and_each_hazard_cost(kind, x, lives, plates):
    run = staged((kind, x, 5), plates=8)
    play(run, 60)
    assert (run.lives, len(run.gauntlet.bar.plates)) == (lives, plates)


def test_a_miss_spilled_the_whole_bar_in_the_first_tuning():
    run = staged(("dumbbell", 5, 5), plates=8, tuning=1)
    play(run, 60)
    assert run.gauntlet.bar.plates == []


def test_a_phone_stops_him_flexing():
    run = staged(("phone", 0, 5), ("dumbbell", 0, 90))
    play(run, 120, flex_at=[92])
    assert run.score == 1


def test_the_lessons_cost_no_life():
    run = Run(1, mode="gauntlet")
    missed = [event for event in step(run, 1080, steer=-12) if isinstance(event, events.Missed)]
    assert (len(missed) > 3, run.lives) == (True, 3)


@pytest.mark.parametrize(
    ("perk", "kind", "score"), [("bulk", "doughnut", 8), ("centre", "dumbbell", 6)]
)
def test_a_perk_changes_what_a_thing_is_worth(perk, kind, score):
    run = staged((kind, 0, 5), perk=perk)
    play(run, 10)
    assert run.score == score


def test_every_trait_belongs_to_a_perk():
    assert len(PERKS) >= 15
    perks = *FIRST_PERKS, *PERKS
    assert all(any(getattr(perk.traits, field.name) for perk in perks) for field in fields(Traits))


@pytest.mark.parametrize(("steer", "place"), [(-12, 0), (0, 1), (12, 2)])
def test_the_perk_that_he_stands_under_is_taken(steer, place):
    run = staged()
    step(run, run.gauntlet.set.choice_starts)
    offer = run.gauntlet.offer
    step(run, run.gauntlet.set.end, steer)
    assert (run.level, run.gauntlet.perks) == (3, [offer[place]])


def test_a_winner_can_go_on():
    def choose(offer):
        return offer[0]

    run = Person(Run(1, mode="gauntlet"), EXPERT, 1, choose).play(until=lambda run: run.level == 13)
    assert (run.ending, run.gauntlet.won, run.gauntlet.feats[Feat.BOSSES]) == (None, True, 4)


@pytest.mark.parametrize(
    ("day", "monday"),
    [("2026-12-21", "2026-12-21"), ("2027-01-03", "2026-12-28"), ("2028-03-01", "2028-02-28")],
)
def test_a_week_has_one_seed(day, monday):
    assert (monday_of(day), Run.weekly(day).seed) == (monday, Run.weekly(monday).seed)

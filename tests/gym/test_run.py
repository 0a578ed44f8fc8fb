"""The simulation."""

from collections import Counter
from itertools import islice, pairwise, takewhile

import pytest

from bench.gym.fairness import best_share, lives_lost, play
from bonkcade.gym import Run
from bonkcade.gym.rules.drops import Drop, drops
from bonkcade.gym.rules.events import Caught, Flexed, Missed, Streak
from bonkcade.gym.rules.tuning import CATCH_Y, FLOOR_Y, UNIT, Kind


def staged(*falling):
    """A run in which only these fall. Each is a kind, an x, and the tick when it gets to 2.5."""
    run = Run(0)
    run._next = Drop(0, Kind.DUMBBELL, 0, 10**9, 1)
    run.falling = [
        Drop(index, Kind(kind), round(x * UNIT), tick - 150, 50)
        for index, (kind, x, tick) in enumerate(falling)
    ]
    return run


def step(run, until, steer=0, flex_at=()):
    return [e for tick in range(run.tick + 1, until + 1) for e in run.step(steer, tick in flex_at)]


def weights(seed, ticks):
    early = takewhile(lambda drop: drop.tick < ticks, drops(seed))
    return [drop for drop in early if drop.kind is not Kind.SHAKE]


def test_he_runs_twelve_units_a_second_and_stops_at_nine():
    run = staged()
    step(run, 30, steer=12)
    assert run.x == 6 * UNIT
    step(run, 200, steer=-12)
    assert run.x == -9 * UNIT


def test_a_catch_needs_to_be_within_1_8_units_and_a_miss_costs_a_life_and_the_combo():
    run = staged(
        ("dumbbell", 1.8, 5), ("barbell", -1.8, 6), ("kettlebell", 0, 7), ("barbell", 1.81, 8)
    )
    assert [event.points for event in step(run, 31)] == [1, 3, 5]
    assert step(run, 32) == [Missed(3, Kind.BARBELL, 1086, lost_combo=3)]
    assert (run.score, run.lives, run.combo, run.best_combo) == (9, 2, 0, 3)


def test_a_catch_counts_all_the_way_down_to_the_floor():
    run = staged(("dumbbell", 6.8, 1))
    assert (step(run, 24, steer=12), run.falling[0].y(25)) == ([], FLOOR_Y)
    assert isinstance(step(run, 25, steer=12)[0], Caught)


@pytest.mark.parametrize(("pressed", "score"), [(37, 3), (38, 5), (50, 5), (62, 5), (63, 3)])
def test_a_flex_within_a_fifth_of_a_second_of_a_catch_earns_two(pressed, score):
    run = staged(("barbell", 0, 50))
    step(run, 100, flex_at=[pressed])
    assert run.score == score


def test_the_bonus_is_earned_once_and_doubled_by_a_shake():
    run = staged(("shake", 0, 1), ("barbell", 0, 50), ("dumbbell", 0, 200))
    events = step(run, 300, flex_at=[45, 52, 55, 205, 207])
    assert [e.points for e in events if isinstance(e, Caught | Flexed) and e.points] == [10, 2, 4]
    assert run.score == 16


def test_a_wasted_flex_rests_for_a_second_and_a_half():
    run = staged()
    step(run, 14, flex_at=[1])
    assert run.resting == 90
    assert step(run, 103, flex_at=[40]) == []
    assert step(run, 104, flex_at=[104]) == [Flexed(0)]


def test_a_shake_lasts_eight_seconds_from_the_latest_and_costs_nothing_if_missed():
    run = staged(("shake", 0, 1), ("shake", 0, 100), ("shake", 8, 120))
    step(run, 579)
    assert (run.multiplier, run.lives) == (2, 3)
    step(run, 580)
    assert run.multiplier == 1


def test_streaks_come_at_5_10_25_50_and_100():
    run = Run(3)
    streaks = [(run.combo, e.label) for e in play(run, 9000) if isinstance(e, Streak)]
    labels = ["ON FIRE!", "UNSTOPPABLE!", "LEGENDARY!", "GODLIKE!", "GIGACHAD!"]
    assert streaks == list(zip([5, 10, 25, 50, 100], labels, strict=True))


def test_the_ramp():
    for one, other in pairwise(weights(1, 12_000)):
        level = min(one.tick // 600, 15)
        assert one.speed * 60 / UNIT == pytest.approx(4 + 0.4 * level)
        assert abs(other.tick - one.tick - 60 * (2.2 - 0.12 * level)) < 1


@pytest.mark.parametrize(("start", "odds"), [(0, (60, 25, 15)), (9000, (30, 45, 25))])
def test_heavier_weights_get_likelier(start, odds):
    seeds = range(60 if start else 500)
    kinds = Counter(d.kind for s in seeds for d in weights(s, start + 600) if d.tick >= start)
    shares = [100 * kinds[kind] / kinds.total() for kind in list(Kind)[:3]]
    assert shares == pytest.approx(odds, abs=3)


def test_a_shake_has_a_15_percent_chance_every_eight_seconds():
    shakes = [drop for drop in islice(drops(1), 20_000) if drop.kind is Kind.SHAKE]
    assert {(drop.tick % 480, drop.speed * 60 / UNIT) for drop in shakes} == {(0, 3)}
    assert len(shakes) / (shakes[-1].tick / 480) == pytest.approx(0.15, abs=0.03)


def test_every_drop_can_be_reached_from_the_worst_catch_of_the_one_before():
    for seed in range(20):
        falling = weights(seed, 18_000)
        for one, other in pairwise(falling):
            spare_ticks = other.reaches(FLOOR_Y) - one.reaches(FLOOR_Y) - 15
            assert abs(other.x - one.x) <= spare_ticks * UNIT / 5
            assert one.reaches(FLOOR_Y) < other.reaches(CATCH_Y)
        assert max(abs(drop.x) for drop in falling) in range(8 * UNIT, 9 * UNIT + 1)


@pytest.mark.parametrize("seed", range(3))
def test_a_player_with_a_quarter_second_reaction_loses_no_life(seed):
    assert lives_lost(seed) == 0


@pytest.mark.parametrize("presses_a_second", [2, 5, 10])
def test_mashing_does_not_pay(presses_a_second):
    assert best_share(presses_a_second) < 0.5


def test_a_daily_run_is_the_same_for_everyone_and_lasts_three_minutes():
    run = Run.daily("2026-12-25")
    list(play(run, 10**6))
    assert (run.tick, run.ending) == (10_800, "time_up")
    assert Run.daily("2026-12-25").seed == run.seed != Run.daily("2026-12-26").seed
    with pytest.raises(ValueError, match="over"):
        run.step(0, False)

"""What is shown and said of a boss, and the pointing to the racks."""

from itertools import groupby

import pytest

from bench.gym.players import EXPERT, NOVICE, Person
from bonkcade.gym import Run, write_recording
from bonkcade.gym.rules import events
from bonkcade.gym.table import commentary, messages
from bonkcade.gym.table.gauntlet_scene import DEFEAT_TICKS, scene_of
from tests.gym.tab import GymTab


def ticks_of(run, skill=EXPERT, luck=1):
    person = Person(run, skill, luck)
    while not run.ending:
        yield run.step(*person.hands()), scene_of(run, run.gauntlet)


def reloaded(until):
    run = Person(Run(1, mode="gauntlet"), EXPERT, 1).play(until)
    tab = GymTab({"run": write_recording(run.recording())})
    tab.send(messages.Pause(toggle=True))
    return run, tab


@pytest.mark.parametrize("tuning", [1, 2])
def test_each_boss_looks_in_twice_fights_and_falls(tuning):
    run = Run(1, mode="gauntlet", tuning=tuning)
    bosses = (scene.boss for _, scene in ticks_of(run) if scene.boss)
    acts = [key for key, _ in groupby(bosses, lambda boss: (boss.id, boss.phase, boss.since))]
    assert [phase for _, phase, _ in acts] == ["lurking", "lurking", "fighting", "beaten"] * 4
    assert [len({name for name, *_ in acts[at : at + 4]}) for at in (0, 4, 8, 12)] == [1] * 4


def test_stamina_falls_with_each_catch_and_is_gone_only_if_he_wins():
    outcomes = set()
    for seed in range(12):
        run, last, beaten = Run(seed, mode="gauntlet"), 100, False
        for happened, scene in ticks_of(run, NOVICE, seed):
            if run.level == 3 and scene.boss:
                kinds, now = {type(event) for event in happened}, scene.boss.stamina_percent
                assert now <= last
                assert now in (last, 0) or events.Caught in kinds
                last, beaten = now, beaten or events.BossBeaten in kinds
        assert (last == 0) == beaten
        outcomes.add(beaten)
    assert outcomes == {True, False}


def test_a_screen_reader_hears_it_tire_and_fall():
    run, said = Run(1, mode="gauntlet"), []
    for happened, _ in ticks_of(run):
        if run.level > 3:
            break
        said += [line.text for line in commentary.spoken(happened, run)]
    assert [sum(words in line for line in said) for words in ("% stamina", "Beaten!")] == [3, 1]


def test_a_reload_in_a_fight_has_the_same_boss_and_meter():
    run, tab = reloaded(lambda run: run.level == 3 and run.gauntlet.stamina.percent < 50)
    meter = tab.view.hud.gauntlet.boss
    assert tab.view.gauntlet.boss == scene_of(run, run.gauntlet).boss
    assert (meter.name, meter.percent) == (run.gauntlet.set.boss.name, run.gauntlet.stamina.percent)


def test_the_perks_wait_until_it_has_fallen():
    _, tab = reloaded(lambda run: run.level == 3 and run.gauntlet.offer)
    assert (tab.view.gauntlet.boss.phase, tab.view.hud.gauntlet.offer) == ("beaten", ())
    while tab.view.gauntlet.boss:
        tab.wait(100)
    assert (len(tab.view.hud.gauntlet.offer), tab.view.gauntlet.choice_percent > 95) == (3, True)


def test_a_weekly_win_ends_once_the_moon_has_gone():
    run = Person(Run.weekly("2027-01-04"), EXPERT, 1).play()
    assert run.ending == "won"
    assert DEFEAT_TICKS <= run.tick - run.gauntlet.set.choice_starts < 2 * DEFEAT_TICKS


@pytest.mark.parametrize("seed", range(8))
def test_following_the_arrows_racks_in_the_lesson_and_costs_no_life(seed):
    run, racked_at = Run(seed, mode="gauntlet"), []
    person = Person(run, EXPERT, seed)
    while run.level <= 3:
        way, (steer, flex) = scene_of(run, run.gauntlet).rack_way, person.hands()
        happened = run.step(12 * way or steer, flex)
        racked_at += [run.tick for event in happened if isinstance(event, events.Racked)]
        assert run.lives >= 3
    assert racked_at[0] < 15 * 60


def test_no_arrow_points_to_a_rack_during_a_defeat_or_an_offer():
    run = Run(1, mode="gauntlet")
    seen = {(bool(run.gauntlet.offer), bool(scene.rack_way)) for _, scene in ticks_of(run)}
    assert seen == {(False, False), (False, True), (True, False)}

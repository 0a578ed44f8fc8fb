"""Which panels show, what they say and what they offer."""

from dataclasses import fields, is_dataclass

import pytest

from bench.gym.players import EXPERT, Person
from bonkcade.core.cards import CARD
from bonkcade.core.screen import Button
from bonkcade.core.session import Spoken, Tick
from bonkcade.core.text import Text
from bonkcade.gym import Run, write_recording
from bonkcade.gym.table import messages
from bonkcade.gym.table.messages import Happened, Pause, ShowTitle, Start, Today
from bonkcade.gym.table.saves import Best
from tests.gym.sitting import Sitting
from tests.gym.test_kept_runs import link_to, paused
from tests.gym.test_table import finished


def buttons(part):
    if isinstance(part, Button):
        return [part]
    if is_dataclass(part):
        part = tuple(getattr(part, field.name) for field in fields(part))
    return [found for each in part for found in buttons(each)] if isinstance(part, tuple) else []


def offered(sitting):
    return [button.label for button in buttons(sitting.view.card)]


def press(sitting, label):
    [command] = [each.command for each in buttons(sitting.view.card) if each.label == label]
    sitting.send(command)


def labels(sitting):
    return [event.label for event in sitting.seen(Happened) if event.label]


def resumed(until):
    run = Person(Run(1, mode="gauntlet"), EXPERT, 1).play(until=until)
    sitting = Sitting({"run": write_recording(run.recording())})
    press(sitting, "Resume")
    sitting.wait(1500)
    return sitting


def test_each_state_shows_its_own_panels():
    sitting, shown = Sitting(), []
    for step in (Start("endless"), Pause(toggle=True), Pause(toggle=True), None, ShowTitle()):
        sitting.send(step) if step else sitting.give_up()
        panels = ("hud", "card", "wardrobe", "leaderboard")
        shown.append([type(it).__name__ for name in panels if (it := getattr(sitting.view, name))])
    assert shown == [
        ["Hud"],
        ["Hud", "PauseCard", "BoardView"],
        ["Hud"],
        ["ResultsCard", "BoardView"],
        ["TitleCard", "Wardrobe", "BoardView"],
    ]


@pytest.mark.parametrize(
    ("mode", "main"),
    [
        (None, ["Start lifting"]),
        ("daily", ["Daily run"]),
        ("gauntlet", ["Start lifting", "The Gauntlet"]),
    ],
)
def test_the_title_leads_with_the_run_that_a_link_names(mode, main):
    assert [each.label for each in buttons(Sitting(mode=mode).view.card) if each.main] == main


def test_the_title_tells_of_records_ghosts_and_waiting_runs():
    sitting = finished(3, daily=True)
    score = sitting.view.score
    press(sitting, "Menu")
    assert sitting.view.card.endless.line == f"Endless: three drops and out · Record {score}"
    assert offered(sitting)[2:] == [
        f"Race your Daily ghost ({score})",
        "Weekly Gauntlet",
        "Leaderboard",
        "Last run",
    ]
    score = paused(sitting, Start("endless"))
    press(sitting, "Menu")
    card = sitting.view.card
    assert (card.resume.line, card.endless.line, card.endless.button.main) == (
        f"Endless run, with a score of {score}",
        f"Your run is paused at {score}",
        False,
    )


@pytest.mark.parametrize(
    ("workout", "today", "other", "board"),
    [
        ("endless", "2026-12-25", "Daily run", "today"),
        ("daily", "2026-12-25", "Endless run", "today"),
        ("daily", "2026-12-26", "Daily run", "today"),
        ("gauntlet", "2026-12-25", "Weekly Gauntlet", "week"),
        ("weekly", "2026-12-27", "New Gauntlet", "week"),
        ("weekly", "2026-12-28", "Weekly Gauntlet", "week"),
    ],
)
def test_a_card_offers_the_present_dated_run_or_else_its_undated_twin(workout, today, other, board):
    sitting = Sitting()
    for command in (Start(workout), Pause(toggle=True), Today(today)):
        sitting.send(command)
    card = sitting.view.card
    assert offered(sitting) == ["Resume", "Restart", other, "Leaderboard", "Menu"]
    assert card.exits.leaderboard.command == messages.ShowBoard(board)
    is_past = today in ("2026-12-26", "2026-12-28")
    assert card.past == (f"This run is from {sitting.view.day}." if is_past else None)


def test_a_friends_race_opens_with_a_challenge_and_leads_back_to_your_run():
    sender, sitting = finished(4), Sitting(seed="9")
    paused(sitting, Start("daily"))
    sitting.send(link_to(sender))
    card, score = sitting.view.card, sender.view.score
    assert (card.heading, card.challenge[:14]) == (f"Beat {score}", "The blue ghost")
    assert offered(sitting) == ["Go", "Back to your run", "Menu"]
    press(sitting, "Go")
    sitting.give_up()
    assert sitting.view.card.verdict.startswith("Your Gym Bro out-lifted you by")
    press(sitting, "Back to your run")
    assert (sitting.view.workout, sitting.view.combo) == ("daily", 2)


def test_results_compare_the_run_with_the_bests_and_a_replay_has_no_controls():
    sitting = finished(3, daily=True)
    card, view = sitting.view.card, sitting.view
    assert (card.bests, card.missions) == ((Best(view.score, view.best_combo),) * 3, None)
    assert card.exits.leaderboard.main
    assert sitting.seen(Spoken)[-1].text == f"Game Over Chad Score {view.score}."
    press(sitting, "Watch")
    assert (sitting.view.hud.vitals.notes, sitting.view.hud.flex) == (
        ("DAILY 3:00", "REPLAY"),
        None,
    )
    sitting.send(sitting.view.hud.pause.command)
    assert offered(sitting)[:2] == ["Resume", "End replay"]


def test_the_hud_counts_the_run_and_labels_float_up():
    sitting = Sitting()
    sitting.send(Start("endless"))
    hud = sitting.view.hud
    assert (hud.tally.combo, hud.vitals.lives, hud.vitals.level) == (None, "3 lives", "LEVEL 0")
    sitting.catch(5)
    assert (sitting.view.hud.tally.combo, sitting.view.hud.flex) == ("5 COMBO", "SPACE: FLEX")
    assert sum(int(each) for each in labels(sitting) if each[0] == "+") == sitting.view.score
    assert {"ON FIRE!", "LEVEL 1"} < set(labels(sitting))
    sitting.wait(500)
    sitting.send(messages.Flex())
    sitting.wait(300)
    assert sitting.view.hud.flex == "RESTING…"


def test_a_frame_in_which_nothing_changes_words_nothing_afresh():
    sitting = Sitting()
    sitting.send(Start("weekly"))
    sitting.catch(2)
    before = sitting.view.hud
    sitting.send(Tick(17))
    after = sitting.view.hud
    assert after == before
    assert (after.tally is before.tally, after.vitals is before.vitals) == (True, True)
    assert after.gauntlet.bar is before.gauntlet.bar is not None


def test_a_perk_is_offered_and_a_boss_announced_for_a_moment():
    sitting = resumed(lambda run: run.level == 2 and run.gauntlet.offer)
    hud = sitting.view.hud
    assert (hud.gauntlet.cue, hud.vitals.level) == ("Stand under a perk", "SET 2/12")
    [chosen] = [perk for perk in hud.gauntlet.offer if perk.chosen]
    while sitting.view.level == 2:
        sitting.wait(100)
    assert (labels(sitting)[-1], sitting.view.hud.perks) == (chosen.name, hud.perks + chosen.icon)
    banner = sitting.view.hud.gauntlet.banner
    assert sitting.seen(Spoken)[-1].text == f"{banner.title}. {banner.line}"
    sitting.wait(banner.ms)
    assert sitting.view.hud.gauntlet.banner is None
    sitting.send(Pause(toggle=True))
    assert sitting.view.card.perks.endswith(f", {chosen.icon} {chosen.name}")
    sitting.send(Pause(toggle=True))
    sitting.give_up()
    assert f"{banner.title} got you, in set 3 of 12." in sitting.view.card.verdict


def test_a_paused_race_is_worded_from_its_facts_after_a_reload():
    sitting = Sitting(seed="9")
    score = paused(sitting, link_to(finished(2)))
    line = CARD.read(Sitting(sitting.stored).stored["card"]).resume
    assert line == f"Race with Your Gym Bro, with a score of {score}"
    assert (type(line.values["name"]), line.values["name"].message) == (Text, "Your Gym Bro")

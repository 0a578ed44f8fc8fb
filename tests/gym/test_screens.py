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
from tests.gym.tab import GymTab
from tests.gym.test_kept_runs import link_to, paused
from tests.gym.test_table import finished


def buttons(part):
    if isinstance(part, Button):
        return [part]
    if is_dataclass(part):
        part = tuple(getattr(part, field.name) for field in fields(part))
    return [found for each in part for found in buttons(each)] if isinstance(part, tuple) else []


def offered(tab):
    return [button.label for button in buttons(tab.view.card)]


def press(tab, label):
    [command] = [each.command for each in buttons(tab.view.card) if each.label == label]
    tab.send(command)


def labels(tab):
    return [event.label for event in tab.seen(Happened) if event.label]


def resumed(until):
    run = Person(Run(1, mode="gauntlet"), EXPERT, 1).play(until=until)
    tab = GymTab({"run": write_recording(run.recording())})
    press(tab, "Resume")
    tab.wait(1500)
    return tab


def test_each_state_shows_its_own_panels():
    tab, shown = GymTab(), []
    for step in (Start("endless"), Pause(toggle=True), Pause(toggle=True), None, ShowTitle()):
        tab.send(step) if step else tab.give_up()
        panels = ("hud", "card", "wardrobe", "leaderboard")
        shown.append([type(it).__name__ for name in panels if (it := getattr(tab.view, name))])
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
        ("endless", ["Start lifting"]),
        ("daily", ["Daily run"]),
        ("gauntlet", ["Start lifting", "The Gauntlet"]),
    ],
)
def test_the_title_leads_with_the_run_that_a_link_names(mode, main):
    assert [each.label for each in buttons(GymTab(mode=mode).view.card) if each.main] == main


def test_the_title_tells_of_records_ghosts_and_waiting_runs():
    tab = finished(3, daily=True)
    score = tab.view.score
    press(tab, "Menu")
    assert tab.view.card.endless.line == f"Endless: three drops and out · Record {score}"
    assert offered(tab)[2:] == [
        f"Race your Daily ghost ({score})",
        "Weekly Gauntlet",
        "Leaderboard",
        "Last run",
    ]
    score = paused(tab, Start("endless"))
    press(tab, "Menu")
    card = tab.view.card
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
    tab = GymTab()
    for command in (Start(workout), Pause(toggle=True), Today(today)):
        tab.send(command)
    card = tab.view.card
    assert offered(tab) == ["Resume", "Restart", other, "Leaderboard", "Menu"]
    assert card.exits.leaderboard.command == messages.ShowBoard(board)
    is_past = today in ("2026-12-26", "2026-12-28")
    assert card.past == (f"This run is from {tab.view.day}." if is_past else None)


def test_a_friends_race_opens_with_a_challenge_and_leads_back_to_your_run():
    sender, tab = finished(4), GymTab(seed="9")
    paused(tab, Start("daily"))
    tab.send(link_to(sender))
    card, score = tab.view.card, sender.view.score
    assert (card.heading, card.challenge[:14]) == (f"Beat {score}", "The blue ghost")
    assert offered(tab) == ["Go", "Back to your run", "Menu"]
    press(tab, "Go")
    tab.give_up()
    assert tab.view.card.verdict.startswith("Your Gym Bro out-lifted you by")
    press(tab, "Back to your run")
    assert (tab.view.workout, tab.view.combo) == ("daily", 2)


def test_results_compare_the_run_with_the_bests_and_a_replay_has_no_controls():
    tab = finished(3, daily=True)
    card, view = tab.view.card, tab.view
    assert (card.bests, card.missions) == ((Best(view.score, view.best_combo),) * 3, None)
    assert card.exits.leaderboard.main
    assert tab.seen(Spoken)[-1].text == f"Game Over Chad Score {view.score}."
    press(tab, "Watch")
    assert (tab.view.hud.vitals.notes, tab.view.hud.flex) == (
        ("DAILY 3:00", "REPLAY"),
        None,
    )
    tab.send(tab.view.hud.pause.command)
    assert offered(tab)[:2] == ["Resume", "End replay"]


def test_the_hud_counts_the_run_and_labels_float_up():
    tab = GymTab()
    tab.send(Start("endless"))
    hud = tab.view.hud
    assert (hud.tally.combo, hud.vitals.lives, hud.vitals.level) == (None, "3 lives", "LEVEL 0")
    tab.catch(5)
    assert (tab.view.hud.tally.combo, tab.view.hud.flex) == ("5 COMBO", "SPACE: FLEX")
    assert sum(int(each) for each in labels(tab) if each[0] == "+") == tab.view.score
    assert {"ON FIRE!", "LEVEL 1"} < set(labels(tab))
    tab.wait(500)
    tab.send(messages.Flex())
    tab.wait(300)
    assert tab.view.hud.flex == "RESTING…"


def test_a_frame_in_which_nothing_changes_words_nothing_afresh():
    tab = GymTab()
    tab.send(Start("weekly"))
    tab.catch(2)
    before = tab.view.hud
    tab.send(Tick(17))
    after = tab.view.hud
    assert after == before
    assert (after.tally is before.tally, after.vitals is before.vitals) == (True, True)
    assert after.gauntlet.bar is before.gauntlet.bar is not None


def test_a_perk_is_offered_and_a_boss_announced_for_a_moment():
    tab = resumed(lambda run: run.level == 2 and run.gauntlet.offer)
    hud = tab.view.hud
    assert (hud.gauntlet.cue, hud.vitals.level) == ("Stand under a perk", "SET 2/12")
    [chosen] = [perk for perk in hud.gauntlet.offer if perk.chosen]
    while tab.view.level == 2:
        tab.wait(100)
    assert (labels(tab)[-1], tab.view.hud.perks) == (chosen.name, hud.perks + chosen.icon)
    banner = tab.view.hud.gauntlet.banner
    assert tab.seen(Spoken)[-1].text == f"{banner.title}. {banner.line}"
    tab.wait(banner.ms)
    assert tab.view.hud.gauntlet.banner is None
    tab.send(Pause(toggle=True))
    assert tab.view.card.perks.endswith(f", {chosen.icon} {chosen.name}")
    tab.send(Pause(toggle=True))
    tab.give_up()
    assert f"{banner.title} got you, in set 3 of 12." in tab.view.card.verdict


def test_a_paused_race_is_worded_from_its_facts_after_a_reload():
    tab = GymTab(seed="9")
    score = paused(tab, link_to(finished(2)))
    line = CARD.read(GymTab(tab.stored).stored["card"]).resume
    assert line == f"Race with Your Gym Bro, with a score of {score}"
    assert (type(line.values["name"]), line.values["name"].message) == (Text, "Your Gym Bro")

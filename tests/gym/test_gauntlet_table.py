"""Starting the Gauntlet, its cues, its missions and its saves."""

import json
from pathlib import Path

from bonkcade.gym.table import messages
from bonkcade.gym.table.missions import Look
from bonkcade.gym.table.saves import Best
from tests.gym.sitting import Sitting

# Browser storage as version 1 of its formats left it. Never regenerate this file.
VERSION_1 = json.loads(
    (Path(__file__).parents[1] / "samples/gauntlet-storage-v1.json").read_text("utf-8")
)


def test_a_link_names_the_mode_that_a_key_starts():
    sitting = Sitting(mode=" Gauntlet")
    sitting.send(messages.Confirm())
    assert (sitting.view.workout, sitting.view.hud.gauntlet.cue) == (
        "gauntlet",
        "Get under the weights",
    )
    sitting.wait(11_000)
    assert "rack" in sitting.view.hud.gauntlet.cue
    assert "mode was ignored" in Sitting(mode="yoga").seen(messages.Notice)[0].text


def test_its_records_are_its_own():
    sitting = Sitting(mode="gauntlet")
    sitting.send(messages.Confirm())
    sitting.catch(3)
    sitting.give_up()
    assert (sitting.record("gauntlet").score, sitting.record()) == (sitting.view.score, Best())


def test_a_mission_unlocks_a_look_and_the_next_waits_for_the_next_run():
    sitting = Sitting(mode="gauntlet")
    assert sitting.send(messages.Wear("sweatband")) == "locked"
    sitting.send(messages.Confirm())
    for _ in range(2):
        sitting.catch(1)
        sitting.send(messages.Steer(100))
        sitting.wait(1000)
    sitting.give_up()
    assert "Mission done! Unlocked: Sweatband outfit." in [
        n.text for n in sitting.seen(messages.Notice)
    ]
    first = sitting.view.card.missions[0]
    assert first.reached == first.goal
    sitting.send(messages.Wear("sweatband"))
    view = Sitting(sitting.stored).view
    shown, outfits = view.wardrobe, view.wardrobe.rails[0].items
    assert (view.look.outfit, len(shown.missions)) == ("sweatband", 3)
    assert [(each.label, each.main) for each in outfits if each.enabled] == [
        ("Trunks", False),
        ("Sweatband", True),
    ]
    assert first.text not in [mission.text for mission in shown.missions]


def test_version_1_saves_open_whole():
    sitting = Sitting(dict(VERSION_1))
    sitting.wait(100)
    view = sitting.view
    assert (view.mode, view.workout, view.hud.other, view.ghost.score) == (
        "paused",
        "weekly",
        "Ann",
        3,
    )
    assert sitting.best_score("2026-12-21", "gauntlet") == sitting.record("gauntlet").score == 1144
    assert view.look == Look("trunks", "archer", "temple")
    assert json.loads(sitting.seen(messages.Fetch)[0].body)["name"] == "Chad"
    assert sitting.seen(messages.Notice) == []

"""A whole browser's storage, as each release left it. Never regenerate these files."""

import json
from pathlib import Path

import pytest

from bonkcade.checkers.table.commands import Restart, SignOut
from bonkcade.core.board.messages import ResumeGame
from bonkcade.core.cards import CARD
from bonkcade.core.practice.messages import OpenPractice
from bonkcade.gym.table.messages import ShowTitle, Today
from bonkcade.lobby.backup import BACKUP, Backup
from tests.progress.browser import Browser


def sample(release):
    path = Path(__file__).parents[1] / f"samples/browser-release-{release}.json"
    return json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize("release", [2, 3])
def test_it_opens_whole(release, imported):
    stored = sample(release)["stored"]
    browser = Browser(() if imported else stored)
    if imported:
        browser.bring(BACKUP.write(Backup(stored)))
    checkers, gym = browser.tab("checkers"), browser.tab("gym")
    checkers.send(OpenPractice())
    gym.send(Today("2026-12-25"))
    for game in ("checkers", "gym"):
        was, now = (CARD.read(each[f"{game}/card"]) for each in (stored, browser.stored))
        assert (now.records, bool(now.resume)) == (was.records, True)
    view = checkers.screen
    assert (view.account.name, view.play.seated, len(view.study.history)) == ("Frog", "dash", 1)
    assert view.practice.menu.puzzles[1].done
    checkers.send(Restart())
    checkers.send(ResumeGame(1))
    assert (checkers.screen.play.seated, len(checkers.view.log)) == ("gus", 2)
    checkers.send(SignOut())
    assert checkers.screen.study.history == ()

    assert (gym.view.mode, gym.view.combo, gym.view.look.outfit) == ("paused", 2, "sweatband")
    assert gym.view.hud.other == "Your Gym Bro"
    gym.send(ShowTitle())
    assert [tile.line[:15] for tile in gym.view.menu.runs[2:]] == ["Race your ghost"] * 2
    assert "Record" in gym.view.menu.runs[0].line
    progress = browser.progress()
    assert set(progress["arcade/today"][1].marks["20812"]) == {"checkers", "gym"}
    assert progress["checkers/online/secret"][1][0] in stored["checkers/online/secret"]
    assert not any("unreadable" in key for key in browser.stored)


def test_version_1_cookies_open():
    browser, whole = Browser(), Browser(sample(3)["stored"]).progress()
    browser.cookies = sample(3)["cookies"]
    browser.tab("lobby")
    for key in ("arcade/today", "arcade/trophies", "checkers/online/secret", "gym/missions"):
        assert browser.progress()[key] == whole[key]

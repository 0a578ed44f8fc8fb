from pathlib import Path

import pytest
from playwright.sync_api import expect

from bonkcade.lobby.backup import BACKUP
from tests.browser.rigs import SIZES, SMALL_CONTROLS, serious_violations
from tools.driver import Player

SAVES = Path(__file__).parents[1] / "samples/bonkcade-saves-v1.json"


@pytest.fixture
def driver():
    return Player


def test_saves_and_settings_move_to_another_device(visit, site):
    lobby = visit()
    page = lobby.page
    page.goto(site)
    expect(page.locator(".go strong")).to_have_text(["Play"] * 3)
    lobby.button("Saves").click()
    with page.expect_file_chooser() as picking:
        lobby.button("Import from a file").click()
    picking.value.set_files(SAVES)
    expect(page.locator("#saves-news")).to_contain_text("Imported")
    expect(page.locator("[data-game=gambit]")).to_contain_text("Beat Hard in 31 moves")
    assert (serious_violations(lobby), page.evaluate(SMALL_CONTROLS)) == ([], [])
    with page.expect_download() as saving:
        lobby.button("Export to a file").click()
    assert BACKUP.read(saving.value.path().read_text("utf-8")) == BACKUP.read(
        SAVES.read_text("utf-8")
    )
    lobby.button("Close").click()

    assert serious_violations(lobby) == []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
    lobby.button("Settings").click()
    expect(lobby.button("Music")).to_have_attribute("aria-pressed", "false")
    page.get_by_role("combobox").select_option("low")
    assert page.evaluate("localStorage['bonkcade/settings/v1/quality']") == "low"
    assert serious_violations(lobby) == []

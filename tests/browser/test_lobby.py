import re
from pathlib import Path

from playwright.sync_api import expect

from bonkcade.checkers.table.commands import Pick
from bonkcade.lobby.backup import BACKUP
from tests.browser.rigs import (
    EMPTY_STORAGE,
    FILL_STORAGE,
    SIZES,
    SMALL_CONTROLS,
    assert_all_fit,
    axe_violations,
    wait_for,
)
from tests.lobby.test_cards import winner
from tests.lobby.test_saves import THEIRS, cards_read
from tests.progress.browser import Browser
from tests.progress.test_growing import finish_run, tap

SAVES = Path(__file__).parents[1] / "samples/bonkcade-saves-v1.json"

# Room for some of the file's saves, but not for all.
LEAVE_ROOM = "() => { localStorage.f0 = localStorage.f0.slice(1500); }"
SAVE_COUNT = "Object.keys(localStorage).filter((key) => key.startsWith('bonkcade/')).length"
STORE = "(saves) => { for (const key in saves) localStorage[`bonkcade/${key}`] = saves[key]; }"
PORTRAITS_FETCHED = (
    "performance.getEntriesByType('resource').filter(({ name }) => /rivals/.test(name)).length"
)
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
)
SPY_ON_PERSIST = "navigator.storage.persist = async () => { window.asked = true; return false; }"


def test_saves_and_settings_move_to_another_device(visit, site):
    lobby = visit()
    page = lobby.page
    page.goto(site)
    expect(page.locator(".go strong")).to_have_text(["Play"] * 4)
    lobby.button("Settings").click()
    lobby.button("Saves").press("Enter")

    def offer():
        with page.expect_file_chooser() as picking:
            lobby.button("Import from a file").click()
        picking.value.set_files(SAVES)
        expect(page.locator("#import-plan")).to_contain_text("Beat Hard in 31 moves")

    offer()
    assert (axe_violations(lobby), page.evaluate(SAVE_COUNT)) == ([], 0)
    page.evaluate(FILL_STORAGE)
    page.evaluate(LEAVE_ROOM)
    lobby.button("Import").click()
    expect(page.locator("#saves-news")).to_contain_text("this browser's storage is full")
    page.evaluate(EMPTY_STORAGE)
    assert page.evaluate(SAVE_COUNT) == 0
    offer()
    lobby.button("Import").click()
    expect(page.locator("#saves-news")).to_contain_text("Imported")
    expect(page.locator("[data-game=gambit]")).to_contain_text("Beat Hard in 31 moves")
    assert (axe_violations(lobby), page.evaluate(SMALL_CONTROLS)) == ([], [])
    with page.expect_download() as saving:
        lobby.button("Export to a file").click()
    exported = BACKUP.read(saving.value.path().read_text("utf-8")).stored
    assert cards_read(exported) == cards_read(THEIRS)
    lobby.button("Undo the last import").dblclick()
    expect(page.locator("#saves-news")).to_contain_text("Your earlier games and settings are back")
    lobby.button("Redo the last import").press("Enter")
    expect(page.locator("#saves-news")).to_contain_text("Imported again")
    page.locator("#saves li", has_text="Beat Hard").get_by_role("button").dblclick()
    expect(page.locator("[data-game=gambit]")).to_contain_text("Beat Hard")
    lobby.button("Clear for good?").press("Enter")
    expect(page.locator("[data-game=gambit]")).not_to_contain_text("Beat Hard")
    lobby.button("Close").click()

    assert axe_violations(lobby) == []
    for size in SIZES:
        lobby.resize(size)
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    lobby.button("Settings").click()
    expect(lobby.button("Music")).to_have_attribute("aria-pressed", "false")
    page.get_by_role("combobox", name="graphics").select_option("low")
    assert page.evaluate("localStorage['bonkcade/settings/v1/quality']") == "low"
    assert axe_violations(lobby) == []


def test_the_lobby_leads_with_what_was_last_played(visit, site):
    lobby, browser = visit((390, 844)), Browser()
    page, lead = lobby.page, lobby.page.locator("#continue a")
    page.goto(site)
    expect(page.locator("main a").first).to_contain_text("Crown Checkers")
    assert page.evaluate(PORTRAITS_FETCHED) == 0

    def shows(words):
        page.evaluate(STORE, browser.stored)
        page.reload()
        expect(lead).to_have_text(re.compile(words.replace(" ", r"\s*")))
        browser.now += 1000

    finish_run(browser.tab("gym"))
    shows("Gigachad Sim .* Play")
    tap(browser.tab("gambit"), "e2e4")
    shows("Goofy Gambit Move 1 against Crumb Continue")
    checkers = browser.tab("checkers")
    shows("Goofy Gambit")
    for square in (11, 15):
        checkers.send(Pick(square))
    shows("Crown Checkers Move 1 against Pip Continue")
    wait_for(lobby, "document.querySelector('#continue use').getBBox().width > 0")
    expect(page.locator("main a").first).to_have_attribute("href", "./checkers/")
    assert (page.locator("main .is-main").count(), axe_violations(lobby)) == (1, [])

    lobby.button("Trophies").press("Enter")
    expect(lobby.button("Close")).to_be_focused()
    for key in ("Tab", "End"):
        page.keyboard.press(key)
    expect(page.locator("#shelf li").last).to_be_in_viewport()
    assert axe_violations(lobby) == []


def test_with_no_server_safaris_users_are_told_in_the_lobby_once_they_have_won(
    visit, site_without_server
):
    size, site = (390, 844), site_without_server
    game = visit(size, SPY_ON_PERSIST, site=site, user_agent=IPHONE).open()
    page, warning = game.page, game.page.get_by_text("seven days").filter(visible=True)
    assert page.evaluate("window.asked") is None
    assert page.workers[0].evaluate("navigator.maxTouchPoints") == 0
    game.tap(11, 15)
    page.goto(site)
    expect(page.locator("#continue")).to_be_visible()
    assert (warning.count(), page.evaluate("window.asked")) == (0, True)

    page.evaluate(STORE, winner().stored)
    page.reload()
    expect(warning).to_have_count(1)
    assert_all_fit(game, ["#cabinets"], size)
    assert axe_violations(game) == []
    page.get_by_role("link", name="Get my saves file").click()
    expect(game.button("Export to a file")).to_be_visible()
    game.button("Close").click()
    game.button("Got it").click()
    page.reload()
    expect(page.locator(".records li")).to_have_count(1)
    assert warning.count() == 0

"""An export of one game has no lobby, so its Settings lead to Saves."""

from playwright.sync_api import expect

from bonkcade.lobby.backup import BACKUP
from bonkcade.site.contents import Edition, site_files
from bonkcade.site.export import write_folder
from tools.driver import BonkRun


def test_its_saves_can_be_exported_and_the_game_is_there_afterwards(visit, site, tmp_path):
    write_folder(site_files(Edition("checkers")), tmp_path / "fun")
    game = visit((390, 844))
    page = game.page
    page.goto(f"{site}index.html?clock=manual")
    game.wait_until_ready().tap(11, 15)
    game.press("Menu")
    page.get_by_role("link", name="Saves").click()
    with page.expect_download() as saving:
        game.button("Export to a file").click()
    assert (
        "11-15" in BACKUP.read(saving.value.path().read_text("utf-8")).stored["checkers/game/guest"]
    )
    game.button("Close").click()
    expect(page).to_have_url(f"{site}index.html")
    assert game.wait_until_ready().state["log"][0]["text"] == "C3–D4"


def test_goofy_gambit_alone_has_bonk_run(visit, site, tmp_path):
    write_folder(site_files(Edition("gambit")), tmp_path / "fun")
    game = BonkRun(page := visit((390, 844)).page, site)
    page.goto(f"{site}index.html?clock=manual&quality=lowest")
    game.wait_until_ready().press("Menu")
    page.get_by_role("link", name="Play Bonk Run").click()
    page.wait_for_url("**/*mode=run")
    assert game.wait_until_ready().state["rival"]["id"] == "crumb"

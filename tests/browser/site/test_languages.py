"""Each player downloads one language, and keeps it offline and through an update."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from bonkcade.site.contents import Edition, site_files
from bonkcade.site.export import write_folder
from bonkcade.site.pages import PAGES
from tests.browser.site.test_offline import UPDATE
from tests.words.translations import says
from tools.catalogue import languages
from tools.driver import Checkers

IMPORT_FRENCH = """() => {
    localStorage["bonkcade/settings/v1/language"] = "fr";
    dispatchEvent(new StorageEvent("storage"));
}"""
KEPT = """async () => {
    const newest = await caches.open((await caches.keys()).at(-1));
    return (await newest.keys()).map(({ url }) => url).filter((url) => url.includes("translation"));
}"""


def choose(game, language):
    game.page.locator(".language select").select_option(language)


@pytest.mark.parametrize("language", languages())
def test_a_language_is_a_small_download(language):
    [file] = PAGES.glob(f"assets/translation-{language}-*.js.br")
    assert file.stat().st_size <= 60_000


def test_the_whole_export_is_under_ten_megabytes_with_gzip():
    assert sum(len(gzip.compress(data)) for data in site_files(Edition()).values()) < 10_000_000


def test_one_games_export_keeps_its_players_language_alone(visit, host, site, tmp_path, errors):
    files, spanish = site_files(Edition("checkers")), says("es")
    write_folder(files, tmp_path / "fun")
    page = visit(service_workers="allow", locale="es-MX").page
    page.goto(f"{site}?clock=manual")
    game = Checkers(page, site, spanish).wait_until_ready()
    page.evaluate("navigator.serviceWorker.ready")
    [kept] = next(filter(None, (page.evaluate(KEPT) for _ in range(5000))))
    assert "translation-es-" in kept

    # The next version has other words, under another name.
    old = kept.rpartition("/")[2]
    new = re.sub(r"\w+\.js", "next.js", old)
    renamed = {
        path.replace(old, new): data.replace(old.encode(), new.encode())
        for path, data in files.items()
    }
    write_folder(renamed, tmp_path / "fun")
    assert page.evaluate(UPDATE)
    assert page.evaluate(KEPT) == [kept.replace(old, new)]

    host.is_down = True
    fen = game.reload().tap(11, 15)["fen"]
    game.press("Menu")
    choose(game, "fr")
    refusal = spanish("That language couldn't be downloaded. Check your connection.")
    expect(page.locator(".language [role=alert]")).to_have_text(refusal)
    expect(page.locator(".language select")).to_have_value("auto")
    game.press("Close")
    page.evaluate(IMPORT_FRENCH)
    expect(page.locator(".language select")).to_have_count(0)
    game.press("Menu")
    expect(page.locator(".language [role=alert]")).to_have_text(refusal)
    errors[:] = [error for error in errors if not error.startswith("Failed to load resource")]
    with page.expect_navigation():
        choose(game, "en")
    assert game.wait_until_ready().state["fen"] == fen
    expect(page.locator("html")).to_have_attribute("lang", "en")

"""Choosing a language, and what follows it."""

import json

import pytest
from playwright.sync_api import expect

from bonkcade.core.arcade.today import DAYS, note_done
from bonkcade.core.store import SaveStore
from tests.browser.online.test_matches import in_step
from tests.browser.rigs import FILL_STORAGE
from tests.browser.tours import STORE
from tests.progress.test_samples import sample
from tests.words.translations import says
from tools.driver import Gambit, Player

SETTING = "localStorage['bonkcade/settings/v1/language']"
# What the page shows, if anything, from its first element until its scripts have run.
WATCH_WORDS = """window.shown = new Set();
    const look = () => {
        const caption = document.querySelector(".loading-caption");
        if (caption?.checkVisibility({ visibilityProperty: true })) shown.add(caption.textContent);
    };
    const all = { subtree: true, childList: true, attributes: true };
    new MutationObserver(look).observe(document, all);
"""
DOWNLOADED = """performance.getEntriesByType("resource")
    .flatMap(({ name }) => name.match(/translation-(.*)-/)?.[1] ?? [])"""


def choose(player, language):
    with player.page.expect_navigation():
        player.page.locator(".language select").select_option(language)
    player.says = says(language)


@pytest.mark.parametrize("driver", [Player])
@pytest.mark.parametrize(
    ("browsers", "setting", "language"),
    [
        (["ja", "pt-PT", "de"], "auto", "pt-BR"),
        (["en-US", "fr"], "auto", "en"),
        (["ja"], "auto", "en"),
        (["de-AT"], "fr", "fr"),
        (["es-419"], "klingon", "es"),
    ],
)
def test_the_setting_or_else_the_browser_chooses(visit, site, browsers, setting, language):
    wanted = f"Object.defineProperty(navigator, 'languages', {{ value: {browsers} }})"
    page = visit(script=f"{wanted}; {SETTING} = '{setting}'").page
    page.goto(site)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#today-title")).to_have_text(says(language)("Today's three"))
    assert page.evaluate(DOWNLOADED) == [language] * (language != "en")


def test_the_loading_card_never_shows_english(visit):
    shown = visit(script=WATCH_WORDS, language="fr").open().page.evaluate("[...shown]")
    assert (shown[0], "Downloading…" in shown) == (says("fr")("Downloading…"), False)


def test_a_language_that_fails_to_download_leaves_a_game_in_english(visit, errors):
    game = visit(language="de")
    game.page.route("**/translation-*", lambda route: route.abort())
    assert game.open().tap(11, 15)["turn"] == "black"
    expect(game.page.locator("html[lang=en] #open-menu")).to_have_attribute("title", "Menu")
    errors[:] = [error for error in errors if not error.startswith("Failed to load resource")]


@pytest.mark.parametrize("driver", [Gambit])
def test_a_change_reaches_the_game_its_moves_and_the_lobby_in_another_tab(visit, site):
    game = visit().open(rules="classic")
    fen = game.play("g1f3 b8c6")["fen"]
    lobby = visit(beside=game).page
    lobby.goto(site)
    expect(lobby.locator("#continue")).to_contain_text("Move 2 with two players")
    game.press("Menu")
    choose(game, "de")
    assert game.wait_until_ready().state["fen"] == fen
    expect(game.page.locator("#moves")).to_contain_text("Sf3")
    expect(lobby.locator("#continue")).to_contain_text(
        says("de")("Move {n} with two players").format(n=2)
    )
    game.press_in_sheet("Study")
    with game.page.expect_download() as saving:
        game.press("Export this game")
    assert "1. Nf3 Nc6" in saving.value.path().read_text("utf-8")


def test_a_game_that_cannot_be_saved_is_not_reloaded(game):
    game.open().page.evaluate(FILL_STORAGE)
    fen = game.tap(11, 15)["fen"]
    game.page.evaluate("localStorage.f0 = localStorage.f0.slice(40)")  # Room for the setting.
    game.press("Menu")
    game.page.locator(".language select").select_option("de")
    expect(game.page.locator(".language [role=alert]")).to_contain_text("storage is full")
    assert (game.state["fen"], game.page.evaluate(SETTING)) == (fen, None)


@pytest.mark.parametrize("driver", [Gambit])
def test_two_players_each_read_their_own_language(visit):
    white, black = visit(language="es"), visit(language="fr")
    white.open().press_in_sheet("Play a friend")
    white.press("Create match")
    black.open(match=white.control("textbox", "Invitation link").input_value().split("=")[1])
    in_step(0, white, black)
    expect(white.page.locator("#friend")).to_be_hidden()
    white.play("g1f3")
    in_step(1, white, black)
    for player in (white, black):
        expect(player.page.locator("#moves")).to_contain_text("Cf3")
        expect(player.button("Match menu")).to_be_visible()
    black.press("Menu")
    choose(black, "de")
    in_step(1, black.wait_until_ready())
    expect(black.page.locator("#moves")).to_contain_text("Sf3")


@pytest.mark.parametrize("driver", [Player])
@pytest.mark.parametrize(
    ("language", "score", "days"), [("de", "12.345", "2 Tage"), ("es-MX", "12,345", "2 días")]
)
def test_numbers_and_plurals_are_the_languages_own(visit, site, language, score, days):
    store, today = SaveStore({}), 20_800
    for day in (today - 1, today):
        note_done(store, "gym", day, "12,345")
    saved = f"localStorage['bonkcade/arcade/today'] = {json.dumps(DAYS.write(DAYS.held(store)))}"
    wanted = f"Object.defineProperty(navigator, 'languages', {{ value: ['{language}'] }})"
    page = visit(script=f"{saved}; {wanted}", cold=True).page
    page.clock.set_fixed_time(today * 86_400 + 1)
    page.goto(site)
    expect(page.locator("[data-daily=gym]")).to_contain_text(score)
    expect(page.locator("#today")).to_contain_text(days)


@pytest.mark.parametrize("driver", [Player])
def test_an_older_releases_cards_are_worded_again(visit, site):
    page = visit(language="de").page
    page.goto(f"{site}notices.txt")
    page.evaluate(STORE, sample(3)["stored"])
    page.goto(site)
    best = says("de")("Best score {n:,}")
    expect(page.locator("[data-game=gym]")).to_contain_text(best.format(n=8))
    expect(page.locator("main")).not_to_contain_text("against")

"""In the pseudo-language, no screen shows or says any English. Each page is loaded once."""

import json
import re

import pytest
from playwright.sync_api import expect

from bench.gym.players import EXPERT, Person
from bonkcade.core import loader
from bonkcade.gambit.rules.openings import OPENINGS
from bonkcade.games import game_page
from bonkcade.gym import Run, write_recording
from tests.browser.test_lobby import IPHONE, SAVES
from tests.lobby.test_saves import Lobby, file_of
from tests.online.devices import Device
from tests.progress.test_samples import sample
from tests.words.pseudo import compiled, english_in, pseudo
from tools.driver import Checkers, Gambit, Gym, Player, serving

# It stands in for German's, which can't replace it.
ADD_CATALOGUE = """(value) => {
    Object.defineProperty(navigator, "languages", { value: ["de"] });
    Object.defineProperty(window, "catalogue", { value });
}"""
# From when the page's scripts have run, it notes every word that is ever in it, hidden or not.
NOTE_WORDS = """
    const words = top.words ??= new Set();
    const worded = ["aria-label", "aria-valuetext", "title", "alt", "placeholder", "data-words"];
    const UNTRANSLATED = "script, noscript, code, option[lang], [translate=no]";
    const note = (node) => {
        if (node instanceof Text && !node.parentElement?.closest(UNTRANSLATED))
            words.add(node.data);
        for (const name of worded) words.add(node.getAttribute?.(name) ?? "");
        node.childNodes.forEach(note);
    };
    const all = { subtree: true, childList: true, characterData: true, attributeFilter: worded };
    addEventListener("DOMContentLoaded", () => {
        note(document);
        new MutationObserver((changes) => {
            for (const { type, target, addedNodes } of changes)
                (type === "childList" ? addedNodes : [target]).forEach(note);
        }).observe(document, all);
        const styles = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
        for (const { cssText } of styles)
            for (const [, text] of cssText.matchAll(/content: "(.*?)"/g)) words.add(text);
    });
    const brush = CanvasRenderingContext2D.prototype, { fillText } = brush;
    brush.fillText = function (text, ...at) { words.add(text); fillText.call(this, text, ...at); };
    delete window.VideoEncoder; // A clip is then one picture, with the same lettering.
"""
STORE = "all => { for (const key in all) localStorage['bonkcade/' + key] = all[key]; }"


class Walk:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.page.add_init_script(f"({ADD_CATALOGUE})({json.dumps(compiled())}); {NOTE_WORDS}")

    def store(self, saves):
        self.page.goto(f"{self.player.site}notices.txt")
        self.page.evaluate(STORE, saves)

    def press(self, *labels):
        """With Enter, which waits for no animation. `…` stands for the rest of a label."""
        for label in labels:
            within = self.page.locator("dialog[open]")
            within = within.last if within.count() else self.page
            name = re.compile(f"^{re.escape(pseudo(label)).replace('…', '.*')}$")
            within.get_by_role("button", name=name).last.press("Enter")
            self.page.evaluate("window.advanceTime?.(100)")

    def open_part(self, part):
        self.press("Play")
        self.page.get_by_role("tab", name=pseudo(part)).press("Enter")

    def sees(self, selector):
        expect(self.page.locator(selector)).to_be_visible()

    def ends(self, *landmarks):
        """Openings keep their names. `landmarks` show how far the walk got."""
        words = self.page.evaluate("[...words]")
        own = {text.strip() for text in words} - set(loader.rows(OPENINGS))
        assert sorted(filter(english_in, own)) == []
        assert [each for each in landmarks if not any(pseudo(each) in text for text in words)] == []


@pytest.fixture
def own_site():
    """Its leaderboard has no other test's scores."""
    with serving() as address:
        yield address


@pytest.mark.parametrize("driver", [Player])
def test_the_lobby(visit, site_without_server):
    walk = Walk(visit(site=site_without_server, user_agent=IPHONE))
    walk.page.clock.set_fixed_time("2026-12-25T22:30:00Z")
    lobby = Lobby(sample(3)["stored"])
    lobby.bring(file_of({"settings/v1/talk": "on"}))  # The sample's cards are finished English.
    walk.store(lobby.stored)
    walk.page.goto(site_without_server)
    walk.press("Calendar of stamps")
    walk.sees("#stamps")
    walk.press("Copy text", "Close", "Trophies", "Close", "Settings", "Saves", "Clear")
    walk.page.locator("#saves-file").set_input_files(SAVES)
    walk.sees("#import-plan")
    walk.press("Import", "Undo the last import")
    expect(walk.page.locator("#saves-news")).to_contain_text(pseudo("Your earlier games"))
    walk.ends("Continue", "Best score", "Crowning Glory", "Set aside", "Safari")


@pytest.mark.parametrize(
    ("driver", "fen", "win", "opening"),
    [
        (Checkers, "B:W14:B9", (9, 18), (11, 15)),
        (Gambit, "k7/8/1K6/8/8/8/8/7R w", ("h1", "h8"), ("e2", "e4")),
    ],
)
def test_a_board_game(visit, site, fen, win, opening):
    walk = Walk(visit())
    game, page = walk.player, walk.page
    game.open(fen=fen, rules="classic" if game.path == "gambit" else None).tap(*win)
    game.advance(5000)
    walk.press("Share", "Upright clip")
    walk.sees("#send-clip")
    walk.press("Close", "Review", "Previous move", "Play on", "Back to review", "Done")
    walk.press("Menu", "Close")
    walk.open_part("Learn")
    walk.press("Study…")
    page.locator("#study textarea").fill("1. ?")
    walk.press("Open", "Close")
    walk.open_part("Learn")
    walk.press("Puzzles…", "Today's puzzle…", "Hint", "Show me")
    game.advance(3000)
    walk.press("Done")
    walk.open_part("Learn")
    walk.press("Bonk School…")
    page.locator("#practice-menu li button").first.press("Enter")
    game.advance(1000)
    walk.press("Done", "Play")
    page.locator("#play-rival").press("Enter")
    game.advance(2000)
    game.tap(*opening)
    game.advance(3000)
    walk.open_part("Friends")
    walk.press("Quick match…", "10+0", "Stop looking", "Close")
    walk.open_part("Friends")
    walk.press("Play a friend…", "Create match")
    walk.sees("#invitation input")
    friend = Device(site, game_page(game.path), {}).join(game.state["online"]["match"]["id"])
    expect(page.locator("#friend")).to_be_hidden()
    game.advance(2000)
    game.tap(*opening)
    friend.until(lambda: friend.view.log).do("resign")
    expect(page.get_by_role("button", name=pseudo("Rematch")).first).to_be_visible()
    friend.hang_up()
    game.advance(3000)
    walk.ends("How to", "Save the picture", "Trying it out", "Copy link", "Accuracy")


@pytest.mark.parametrize("driver", [Gym])
def test_the_gym(own_site, visit):
    walk = Walk(visit(site=own_site))
    run = Person(Run(1, mode="gauntlet"), EXPERT, 1).play(until=lambda run: run.gauntlet.offer)
    walk.store({"gym/run": write_recording(run.recording())})
    game = walk.player.open(mode="gauntlet")
    walk.press("Resume")
    game.advance(1600)
    walk.press("Pause", "Menu", "Wardrobe", "Close", "Menu", "Settings", "Close")
    walk.press("Menu", "Daily run")
    game.get_under()
    game.give_up()
    game.advance(1000)
    walk.press("Leaderboard")
    walk.page.get_by_role("textbox").fill("Ñ")
    walk.press("Post …")
    walk.sees("#leaderboard li")
    walk.press("Close", "Share", "Close", "Menu", "Watch", "Pause", "End replay")
    walk.ends("JAW DAY", "Perks")

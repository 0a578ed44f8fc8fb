"""A missed day's outing, from the calendar to its stamp."""

import re

from bonkcade.core.practice.courses import BOOKMARK_FORMAT, BOOKMARK_KEY
from tools.driver import Checkers, Gambit, Gym

# The outing's own links name neither a clock nor a quality.
CHEAPLY = """if (location.search.includes("mode=daily") && !location.search.includes("clock"))
    history.replaceState(null, "", `${location.search}&clock=manual&quality=lowest`);"""


def solve(game):
    """Plays the puzzle's own line."""
    text = game.page.evaluate("key => sessionStorage[key]", f"bonkcade/{game.path}/{BOOKMARK_KEY}")
    line = BOOKMARK_FORMAT.read(text).exercise.line
    for move in (each.split("|")[0] for each in line[::2]):
        while game.advance(2000)["panel"]["phase"] != "solving":
            pass
        game.tap(*re.findall(r"[a-h]\d|\d+", move))
    while game.advance(2000)["panel"]["phase"] != "solved":
        pass
    game.advance(4000)


def stops(page, site, says=str):
    """From the first puzzle's page to the lobby."""
    for driver, onward in ((Checkers, "Next: chess"), (Gambit, "Next: gym")):
        page.wait_for_url(f"**/{driver.path}/*")
        game = driver(page, site, says).wait_until_ready()
        game.advance(1000)
        yield f"{game.path} stop"
        solve(game)
        yield f"{game.path} stop's end"
        game.control("link", onward).click()
    page.wait_for_url("**/gym/*")
    gym = Gym(page, site, says).wait_until_ready()
    gym.advance(500)
    yield "gym stop"
    gym.press("Go")
    gym.give_up()
    gym.advance(1500)
    yield "gym stop's end"
    gym.control("link", "See your stamp").click()
    page.locator("#stamps[open]").wait_for()
    yield "stamp"


def outing(player):
    page = player.page
    page.add_init_script(CHEAPLY)
    page.goto(f"{player.site}#stamps=2026-12-20")
    page.locator("#stamps[open]").wait_for()
    yield "calendar"
    player.control("link", "Play for the stamp").click()
    yield from stops(page, player.site, player.says)

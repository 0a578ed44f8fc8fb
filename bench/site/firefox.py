"""Plays every game in Firefox, by real clicks and keys on the real clock, and then offline.

It needs Firefox and geckodriver on the path, a display (`xvfb-run` will do), and the `firefox`
extra. Playwright can drive only its own patched Firefox.
"""

import argparse
import json
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.expected_conditions import visibility_of_element_located
from selenium.webdriver.support.wait import WebDriverWait
from websockets.sync.client import connect

from bench.report import print_table
from bonkcade import checkers
from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.online import wire
from bonkcade.core.online.secret import random_word
from tools.driver import serving

_STATE = "return window.render_game_to_text ? render_game_to_text() : '{}'"


class Firefox:
    def __init__(self, pictures: Path) -> None:
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
        options.enable_bidi = True
        options.set_preference("webgl.force-enabled", True)
        service = webdriver.FirefoxService(shutil.which("geckodriver") or "geckodriver")
        self.driver: Any = webdriver.Firefox(options, service)
        self.errors: list[str] = []
        self._pictures = pictures
        self.driver.script.add_javascript_error_handler(lambda e: self.errors.append(e.text))
        self.driver.script.add_console_message_handler(
            lambda message: self.errors.append(message.text) if message.level == "error" else None
        )
        self.resize(1280, 720)

    def resize(self, width: int, height: int) -> None:
        size = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(self.driver.current_window_handle, size)

    def until(self, condition: Callable[[Any], object]) -> Any:
        def met(_: object) -> Any:
            state = json.loads(self.driver.execute_script(_STATE))
            return state.get("ready") and condition(state) and state

        return WebDriverWait(self.driver, 120, 0.1).until(met)

    def open(self, address: str) -> Any:
        self.driver.get(address)
        card = self.driver.find_element("id", "loading")
        WebDriverWait(self.driver, 120).until(lambda _: not card.is_displayed())
        return self.until(bool)

    def click(self, point: list[float]) -> None:
        actions: Any = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*map(round, point)).click()
        actions.perform()

    def tap(self, *squares: object) -> None:
        for square in squares:
            self.click(self.until(bool)["targets"][str(square)])

    def press(self, selector: str) -> None:
        self.driver.find_element("css selector", selector).click()

    def seen(self, selector: str) -> Any:
        shown = visibility_of_element_located(("css selector", selector))
        return WebDriverWait(self.driver, 300, 0.1).until(shown)

    def press_button(self, name: str) -> None:
        """The first that is showing, within the open dialog if there is one."""

        def showing(page: Any) -> Any:
            within = "//dialog[@open]" if page.find_elements("css selector", "dialog[open]") else ""
            named = f"{within}//button[normalize-space()='{name}' or @aria-label='{name}']"
            return next((b for b in page.find_elements("xpath", named) if b.is_displayed()), None)

        time.sleep(0.5)  # A quicker press would be taken for half of a double tap.
        WebDriverWait(self.driver, 120, 0.1).until(showing).click()

    def photograph(self, name: str) -> None:
        for width, height in ((390, 844), (1280, 720)):
            self.resize(width, height)
            time.sleep(0.7)
            self.driver.save_screenshot(self._pictures / f"{name}-{width}.png")


def play_checkers(fox: Firefox, site: str) -> str:
    fox.open(f"{site}checkers/?seed=1")
    for _ in range(6):
        state = fox.until(lambda state: state["turn"] == "red")
        fox.tap(*checkers.best_move(checkers.Position.from_fen(state["fen"]), "hard").path)
        fox.until(lambda now, state=state: now["fen"] != state["fen"])  # type: ignore[misc]
    fox.photograph("checkers")
    fox.press("#open-account")
    fox.photograph("checkers-account")
    return f"{len(fox.open(f'{site}checkers/')['log'])} moves, kept through a reload"


def play_gambit(fox: Firefox, site: str) -> str:
    fox.open(f"{site}gambit/?seed=1")
    for move in ("e2e4", "f7f6", "d1h5", "a7a6", "h5e8"):
        fox.tap(move[:2], move[2:])
    fox.until(lambda state: state["fireworks"])
    fox.photograph("gambit")
    fox.press("#result [data-reviews]")
    state = fox.until(lambda state: (state["study"]["review"] or {}).get("percent") == 100)
    fox.press("#next-mistake")
    fox.photograph("gambit-review")
    return f"won and reviewed, at {state['quality']} quality"


def play_gym(fox: Firefox, site: str) -> str:
    fox.open(f"{site}gym/?seed=1&quality=low")
    fox.photograph("gym-title")
    webdriver.ActionChains(fox.driver).send_keys(" ").perform()
    while (state := fox.until(lambda s: s["weights"] or s["result"]))["combo"] < 3:
        fox.click(state["weights"][0]["screen"])
    fox.photograph("gym")
    return f"scored {fox.until(lambda state: state['result'])['score']}"


def play_a_puzzle(fox: Firefox, site: str) -> str:
    fox.open(f"{site}gambit/?mode=daily&quality=low")
    fox.press_button("Show me")
    fox.until(lambda state: state["practice"]["exercise"]["phase"] == "shown")
    fox.photograph("puzzle")
    return "today's, to its solution"


def play_a_clip_and_a_link(fox: Firefox, site: str) -> str:
    fox.open(f"{site}checkers/")
    for button in ("Play", "Study", "Share this game", "Upright clip"):
        fox.press_button(button)
    fox.seen("#send-clip")
    fox.photograph("clip")
    seconds = fox.seen("#share video").get_property("duration")
    link = fox.seen("#share input").get_property("value")
    fox.driver.get("about:blank")
    fox.open(link)
    fox.until(lambda state: (state["study"]["review"] or {}).get("percent") == 100)
    fox.press_button("Done")
    return f"{seconds:.1f} seconds, and the link was reviewed"


def play_a_quick_match(fox: Firefox, site: str) -> str:
    fox.open(f"{site}gambit/?quality=low")
    for button in ("Play", "Quick match", "10+0"):
        fox.press_button(button)
    fox.photograph("seeking")
    with connect(f"{site.replace('http', 'ws')}api/play", proxy=None) as other:
        other.send(wire.to_text(wire.Seek("gambit", "goofy", random_word(16), TimeControl(600, 0))))
        match = fox.until(lambda state: (state["online"]["match"] or {}).get("reactions"))
        fox.photograph("match")
    for button in ("Match menu", "Abort"):
        fox.press_button(button)
    return str(match["online"]["match"]["status"])


def play_the_gauntlet(fox: Firefox, site: str) -> str:
    fox.open(f"{site}gym/?seed=1&quality=low&mode=gauntlet")
    webdriver.ActionChains(fox.driver).send_keys(" ").perform()
    fox.until(lambda state: state["gauntlet"] and state["weights"])
    fox.photograph("gauntlet")
    return f"scored {fox.until(lambda state: state['result'])['score']}"


PLAYS = (
    play_checkers,
    play_a_clip_and_a_link,
    play_gambit,
    play_a_puzzle,
    play_a_quick_match,
    play_gym,
    play_the_gauntlet,
)


def rows(fox: Firefox) -> Iterator[list[object]]:
    with serving() as site:
        for play in PLAYS:
            name = play.__name__.removeprefix("play_").replace("_", " ")
            yield [name, play(fox, site), fox.errors]
        fox.driver.get(site)
        WebDriverWait(fox.driver, 120).until(lambda page: page.find_element("id", "offline").text)
        fox.photograph("lobby")
        fox.press_button("Trophies")
        fox.seen("#shelf li")
        fox.photograph("trophies")
    modes = [
        fox.open(f"{site}{game}/?quality=lowest")["mode"] for game in ("checkers", "gambit", "gym")
    ]
    yield ["with the server gone", ", ".join(modes), fox.errors]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", type=Path, help="a folder for screenshots")
    folder = parser.parse_args().pictures
    folder.mkdir(parents=True, exist_ok=True)
    browser = Firefox(folder)
    try:
        print_table(["Game", "Played", "Errors so far"], rows(browser))
    finally:
        browser.driver.quit()

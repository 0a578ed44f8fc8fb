"""Serves the built pages, and plays the games in a real browser as a person would."""

import json
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Self
from urllib.parse import urlencode

from playwright.sync_api import Locator, Page
from starlette.types import ASGIApp

from bonkcade.server import network
from bonkcade.server.app import create_app
from bonkcade.server.online.database import Database
from bonkcade.server.online.routes import Online
from bonkcade.server.serving import server_for

READY = """() => window.render_game_to_text && JSON.parse(render_game_to_text()).ready
    && document.querySelector("#loading").hidden"""
LOAD_TIMEOUT_MS = 90_000


@contextmanager
def serving(app: ASGIApp | None = None) -> Iterator[str]:
    """Gives the address of a server on a free loopback port. By default it is the arcade."""
    with TemporaryDirectory() as folder, network.listen(network.LOOPBACK, 0) as listener:
        server = server_for(
            app or create_app(online=Online(Database(f"{folder}/arcade.db"))), "error"
        )
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield f"http://{network.LOOPBACK}:{listener.getsockname()[1]}/"
        finally:
            server.should_exit = True
            thread.join()


class Player:
    """What every game's page has in common."""

    path: ClassVar[str]
    defaults: ClassVar[dict[str, object]] = {"clock": "manual", "seed": 1}

    def __init__(self, page: Page, site: str, says: Callable[[str], str] = str) -> None:
        """Controls are named in English, and `says` gives the page's own words for that."""
        self.page = page
        self.site = site
        self.says = says
        # A page takes two quick clicks on one spot for a double tap, and ignores the second.
        self._insets = cycle((16, 24))

    def open(self, **query: object) -> Self:
        """With the `defaults`, unless `query` says otherwise. None leaves one out."""
        given = self.defaults | query
        kept = {name: value for name, value in given.items() if value is not None}
        self.page.goto(f"{self.site}{self.path}/?{urlencode(kept)}")
        return self.wait_until_ready()

    def reload(self) -> Self:
        self.page.reload()
        return self.wait_until_ready()

    def wait_until_ready(self) -> Self:
        self.page.wait_for_function(READY, polling=50, timeout=LOAD_TIMEOUT_MS)
        return self

    @property
    def state(self) -> Any:
        return json.loads(self.page.evaluate("render_game_to_text()"))

    def advance(self, ms: float = 0) -> Any:
        return json.loads(self.page.evaluate("ms => advanceTime(ms).then(render_game_to_text)", ms))

    def resize(self, size: tuple[int, int]) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def control(self, role: Any, name: str, within: str = ":root") -> Locator:
        """`name` may be a part of its name."""
        return self.page.locator(within).get_by_role(role, name=self.says(name))

    def button(self, name: str, within: str = ":root") -> Locator:
        return self.page.locator(within).get_by_role("button", name=self.says(name), exact=True)

    def press(self, name: str) -> Any:
        inset = next(self._insets)
        self.button(name).click(position={"x": inset, "y": inset})
        return self.advance()


# Without a GPU, a frame at full quality takes half a second.
_CHEAPLY = Player.defaults | {"quality": "lowest"}


class BoardPlayer(Player):
    def point(self, square: int | str) -> tuple[float, float]:
        x, y = self.state["targets"][str(square)]
        return x, y

    def tap(self, *squares: int | str) -> Any:
        for square in squares:
            self.page.mouse.click(*self.point(square))
        return self.advance()

    def press_in_sheet(self, name: str, *choices: str) -> Any:
        """Opens the Play sheet, makes these choices in it, and presses a button in any part."""
        self.button("Play").click()
        sheet = self.page.locator("#play")
        for choice in choices:
            name_of_choice = re.compile(f"^{self.says(choice)}")
            radio = sheet.get_by_role("radio", name=name_of_choice)
            radio.or_(sheet.get_by_role("checkbox", name=name_of_choice)).check()
        label = re.compile(rf"^\s*{self.says(name)}")
        wanted = self.page.locator("button, summary").filter(has_text=label)
        part = sheet.locator("[role=tabpanel]").filter(has=wanted)
        if part.count():
            sheet.locator(f"#{part.get_attribute('aria-labelledby')}").click()
        sheet.locator(wanted).click()
        return self.advance()

    def press_in_menu(self, name: str) -> Any:
        self.button("Menu").click()
        self.button(name, "#menu").click()
        return self.advance()

    def practise(self, kind: str, course: str) -> Any:
        """`kind` is `Puzzles` or `Bonk School`."""
        self.press_in_sheet(kind)
        self.control("button", course, "#practice-menu").click()
        return self.advance()

    def challenge(self, rival: str, *choices: str) -> Any:
        start = self.says("Play {rival}").format(rival=self.says(rival))
        return self.press_in_sheet(start, rival, *choices)


class Checkers(BoardPlayer):
    path = "checkers"

    def power(self, power: str) -> Locator:
        return self.page.locator(f"#powers [data-power={power}]")

    def use(self, power: str) -> Any:
        # Forced, because a person can press an unavailable power to be told why.
        self.power(power).click(force=True)
        return self.advance()

    def redeem(self, code: str) -> Any:
        self.control("textbox", "Code").fill(code)
        return self.press("Redeem")

    def set_level(self, level: str) -> Any:
        """Not by `check`, which fails if a redraw comes before Python's answer."""
        self.page.get_by_role("radio", name=level).click()
        return self.advance()

    def wait_for_bot(self) -> Any:
        state = self.state
        while state["mode"] == "playing" and state["turn"] != state["person"]:
            state = self.advance(500)
        return state


class Gambit(BoardPlayer):
    path = "gambit"
    defaults = _CHEAPLY | {"mode": "two-players"}

    def play(self, moves: str) -> Any:
        """Clicks moves such as `e2e4 e7e5`."""
        for square in re.findall(r"\w\w", moves):
            state = self.tap(square)
        return state

    def choose(self, label: str, option: str) -> Any:
        self.page.get_by_role("combobox", name=label).select_option(label=option)
        return self.advance()

    def wait_for_bot(self) -> Any:
        state = self.state
        while state["bot_thinking"]:
            state = self.advance(1000)
        return state


class BonkRun(BoardPlayer):
    path = "gambit"
    defaults = Player.defaults | {"mode": "run"}

    def act(self, action: str) -> Any:
        """Takes one of `legal_actions` by clicks, and waits until the next is due."""
        verb, *rest = action.split()
        if verb == "face":
            roads = [choice["rival"]["id"] for choice in self.state["camp"]["choices"]]
            self.choose(roads.index(rest[0]))
        elif verb == "leave":
            self.press("Leave it")
        elif verb == "take":
            if not self.state["camp"]["held"]:
                self.choose(int(rest[0]) - 1)
            if rest[1:]:
                takers = [each["button"]["command"] for each in self.state["camp"]["choices"]]
                self.choose([each["action"] for each in takers].index(action))
        elif verb == "wait":
            self.press("Wait a turn")
        elif self.tap(action[:2], action[2:])["cake"]["asked"]:
            self.press("Move anyway")
        return self.wait_for_turn()

    def choose(self, card: int) -> Any:
        inset = next(self._insets)
        self.page.locator("#run-sheet .cards button").nth(card).click(
            position={"x": inset, "y": inset}
        )
        return self.advance()

    def wait_for_turn(self) -> Any:
        state = self.state
        while state["rival"]["is_thinking"] or (
            state["phase"] != "battle" and not (state["camp"] or state["result"])
        ):
            state = self.advance(1000)
        return state


class Gym(Player):
    path = "gym"
    defaults = _CHEAPLY | {"mode": "endless"}

    def key(self, name: str) -> Any:
        self.page.keyboard.press(name)
        return self.advance()

    def choose(self, name: str) -> Any:
        """Opens the menu, and presses one of its buttons."""
        self.button("Menu").press("Enter")
        self.button(name, "#menu").click()
        return self.advance()

    def hold(self, name: str, ms: float) -> Any:
        self.page.keyboard.down(name)
        self.advance(ms)
        self.page.keyboard.up(name)
        return self.advance()

    def get_under(self, above: float = 2.5) -> Any:
        """Runs to the next weight by the arrow keys, and waits until it is down to this height."""
        state = self.state
        while state["count_in"] or not state["weights"]:
            state = self.advance(250)
        weight = state["weights"][0]
        gap = weight["x"] - state["player"]["x"]
        state = self.hold("ArrowRight" if gap > 0 else "ArrowLeft", 1000 * abs(gap) / 12)
        drop = next(each for each in state["falling"] if each["id"] == weight["id"])
        ticks = (drop["y"] - above * state["unit"]) / (drop["previous_y"] - drop["y"])
        return self.advance(1000 * (ticks + 1) / 60)

    def give_up(self) -> Any:
        """Stands still until the run is over."""
        while (state := self.advance(2000))["mode"] == "playing":
            pass
        return state

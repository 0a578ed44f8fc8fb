"""Seeded random clicks, drags, keys, resizes and reloads, with checks that the game still plays."""

import argparse
import random
from collections.abc import Callable
from contextlib import suppress

from playwright.sync_api import Browser, Error, FileChooser, sync_playwright

from bench.report import print_table
from bench.site.playing import progress, step
from tools import chromium
from tools.driver import BonkRun, Checkers, Gambit, Gym, Player, serving

GAMES = {driver.path: driver for driver in (Checkers, Gambit, Gym)} | {"run": BonkRun}
CHECK_EVERY = 250
SIZES = [(360, 640), (390, 844), (844, 390), (700, 700), (1280, 720)]
KEYS = [*"adpmxz1", "Enter", "Space", "Escape", "Tab", "Home", "End"]
KEYS += [f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")]

# On this page, and in English, in which the checks name their buttons.
_STAY = """
    addEventListener("click", (e) => e.target.closest("a:not([download])") && e.preventDefault());
    addEventListener("change", (e) => e.target.closest(".language") && e.stopPropagation(), true);
"""
# A match opens its invitation when the server answers.
_SETTLED = "() => JSON.parse(render_game_to_text()).online?.match?.connected !== false"
_CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button, label, input")]
    .filter((control) => control.checkVisibility())
    .map((control) => control.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""


class Monkey:
    def __init__(self, game: Player, seed: int) -> None:
        self._game, self._page, self._dice = game, game.page, random.Random(seed)
        self._size = SIZES[-1]
        self._actions: dict[Callable[[], object], int] = {
            lambda: self._page.mouse.click(*self._anywhere()): 250,
            self._press_a_control: 150,
            self._play: 200,
            self._drag: 50,
            lambda: self._page.keyboard.press(self._dice.choice(KEYS)): 250,
            lambda: game.advance(self._dice.choice((16, 100, 400, 1500))): 90,
            lambda: self._resize(self._dice.choice(SIZES)): 8,
            game.reload: 2,
        }

    def act(self) -> None:
        self._dice.choices(list(self._actions), list(self._actions.values()))[0]()

    def can_play(self) -> bool:
        """Closes whatever is open, as a person would, and plays until something changes."""
        self._resize(SIZES[-1])
        self._game.advance()
        self._page.wait_for_function(_SETTLED, polling=50)
        for _ in range(3):
            self._page.keyboard.press("Escape")
        self._game.advance(2000)
        while (done := self._game.button("Done")).count():  # A review, a puzzle or a lesson.
            done.first.click()
            self._game.advance(2000)
        if self._game.state.get("online", {}).get("match"):  # Nobody will come to it.
            self._game.press("Match menu")
            self._game.press("Leave the match")
        if self._game.button("Game menu").count():  # Nobody will answer a link either.
            self._game.press("Game menu")
            self._game.press("Leave it for later")
            self._game.advance(3000)
        return self._plays_on() or (self._flip_the_camera() and self._plays_on())

    def _flip_the_camera(self) -> bool:
        """A drag can leave the only square on offer behind the banner."""
        if not self._game.button("Flip Camera").count():
            return False
        self._game.press("Flip Camera")
        self._game.advance(3000)
        return True

    def _plays_on(self) -> bool:
        self._page.evaluate("document.activeElement.blur()")
        before = progress(self._game.state)
        for _ in range(20):
            step(self._game, self._dice)
            if progress(self._game.advance(1000)) != before:
                return True
        return False

    def _anywhere(self) -> tuple[float, float]:
        return self._dice.uniform(0, self._size[0]), self._dice.uniform(0, self._size[1])

    def _press_a_control(self) -> None:
        self._page.mouse.click(*self._dice.choice(self._page.evaluate(_CONTROLS) or [(0, 0)]))

    def _play(self) -> None:
        state = self._game.state
        if state["mode"] == "playing" and not state.get("promotions"):
            step(self._game, self._dice)
        else:
            self._press_a_control()

    def _drag(self) -> None:
        self._page.mouse.move(*self._anywhere())
        self._page.mouse.down()
        self._page.mouse.move(*self._anywhere(), steps=2)
        self._page.mouse.up()

    def _resize(self, size: tuple[int, int]) -> None:
        self._size = size
        self._page.set_viewport_size({"width": size[0], "height": size[1]})


def _pick_this_file(chooser: FileChooser) -> None:
    with suppress(Error):  # A reload may come first.
        chooser.set_files(__file__)


def run(browser: Browser, site: str, driver: type[Player], actions: int, seed: int) -> list[object]:
    errors: list[str] = []
    with browser.new_page(service_workers="block") as page:
        page.on("console", lambda m: errors.append(m.text) if m.type == "error" else None)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("filechooser", _pick_this_file)
        page.add_init_script(_STAY)
        monkey, stuck = Monkey(driver(page, site).open(), seed), 0
        for count in range(1, actions + 1):
            monkey.act()
            stuck += count % CHECK_EVERY == 0 and not monkey.can_play()
    checks = f"{stuck} of {actions // CHECK_EVERY}"
    return [driver.__name__, actions, len(errors), checks, errors[0][:300] if errors else ""]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--actions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with serving() as address, sync_playwright() as playwright:
        launched = chromium.launch(playwright, *chromium.NO_GPU_COMPOSITING)
        rows = (run(launched, address, GAMES[g], given.actions, given.seed) for g in given.only)
        print_table(["Game", "Actions", "Errors", "Stuck at a check", "First error"], rows)

"""A stock browser under Selenium, played by real clicks and keys on the real clock."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.expected_conditions import visibility_of_element_located
from selenium.webdriver.support.wait import WebDriverWait

from bonkcade.site.pages import PAGES

_NOT_YET = (ElementClickInterceptedException, ElementNotInteractableException)
# A click on a button that is half scrolled away, or still popping in, can miss it.
_COME_TO_REST = """const [button] = arguments;
button.scrollIntoView({ block: "nearest" });
return !button.closest(".pop-in")?.getAnimations().some((each) => each.playState === "running");"""
_TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
_STATE = "return window.render_game_to_text ? render_game_to_text() : '{}'"


class Browser(ABC):
    pages = PAGES  # What it is served.

    def __init__(self, driver: Any, folder: Path) -> None:
        """Screenshots and clips go in `folder`."""
        self.driver, self.folder = driver, folder
        self.resize(1280, 720)

    @abstractmethod
    def resize(self, width: int, height: int) -> None:
        """The viewport, not the window."""

    @abstractmethod
    def errors(self) -> list[str]:
        """All that its pages have thrown or logged as errors so far."""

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

        def pressed(page: Any) -> bool:
            within = "//dialog[@open]" if page.find_elements("css selector", "dialog[open]") else ""
            names = f"normalize-space()='{name}' or @aria-label='{name}' or b='{name}'"
            named = f"{within}//button[{names}]"
            button = next((b for b in page.find_elements("xpath", named) if b.is_displayed()), None)
            if not (button and page.execute_script(_COME_TO_REST, button)):
                return False
            button.click()
            return True

        time.sleep(0.5)  # A quicker press would be taken for half of a double tap.
        WebDriverWait(self.driver, 120, 0.1, _NOT_YET).until(pressed)

    def photograph(self, name: str) -> None:
        for width, height in ((390, 844), (1280, 720)):
            self.resize(width, height)
            time.sleep(0.7)
            self.driver.execute_async_script(_TWO_FRAMES)
            self.driver.save_screenshot(self.folder / f"{name}-{width}.png")

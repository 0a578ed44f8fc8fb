"""Takes the tour of every game in Firefox.

It needs Firefox, geckodriver and ffprobe on the path, a display (`xvfb-run` will do), and the
`browsers` extra. Playwright can drive only its own patched Firefox.
"""

import shutil
from pathlib import Path
from typing import Any

from selenium import webdriver

from bench.site.browser import Browser
from bench.site.tour import take_tour


class Firefox(Browser):
    def __init__(self, folder: Path) -> None:
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
        options.enable_bidi = True
        options.set_preference("webgl.force-enabled", True)
        service = webdriver.FirefoxService(shutil.which("geckodriver") or "geckodriver")
        driver: Any = webdriver.Firefox(options, service)
        self._errors: list[str] = []
        driver.script.add_javascript_error_handler(lambda error: self._errors.append(error.text))
        driver.script.add_console_message_handler(
            lambda message: self._errors.append(message.text) if message.level == "error" else None
        )
        super().__init__(driver, folder)

    def resize(self, width: int, height: int) -> None:
        size = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(self.driver.current_window_handle, size)

    def errors(self) -> list[str]:
        return self._errors


if __name__ == "__main__":
    take_tour(__doc__, Firefox)

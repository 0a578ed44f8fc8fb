"""Lets a board game's tests share a page, as loading Python is most of what a test costs.

The page is given a new game by way of storage, which it follows as it would another tab. If the
last test left anything behind that this can't undo, the page is loaded again.
"""

from bonkcade.games import game_page
from tests.stand_in import PageStandIn
from tools.driver import Checkers, Gambit

SIZE = {"width": 1280, "height": 720}

_REPLACE_SAVES = """([game, saves]) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(saves)) localStorage[`bonkcade/${game}/${key}`] = text;
    dispatchEvent(new StorageEvent("storage"));
    return advanceTime(0);
}"""
_TIDY = """() => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.querySelector("#spoken").replaceChildren();
    document.activeElement.blur();
    dispatchEvent(new Event("focus"));
}"""
_UNTOUCHED = """() => window.render_game_to_text && !sessionStorage.length
    && !Object.keys(localStorage).some((key) => key.includes("settings/"))"""


class Shared:
    ELSEWHERE: str  # A position that no test uses, so that any game after it is news.
    _first = None  # Its state after the last real load.

    def begin_test(self):
        self._unopened = True

    def open(self, **query):
        """Only a test's first `open` can be spared: a later one means to load the page."""
        unopened, self._unopened = self._unopened, False
        if unopened and self._first:
            self.page.set_viewport_size(SIZE)
            if self._is_as_new() and set(query) <= {"fen", "rules", "seed"}:
                self._replace_game(**query)
                if self._is_as_new():  # A swing of the camera may only now have ended.
                    return self
            self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
            self.page.goto(f"{self.site}notices.txt")
            self.page.evaluate("localStorage.clear()")
            self.page.context.clear_cookies()
        super().open(**query)
        self._first = self._first or self.state
        return self

    def _is_as_new(self):
        if not self.page.evaluate(_UNTOUCHED):
            return False
        state = self.state
        return state.get("camera") == self._first.get("camera") and not state["study"]["library"]

    def _replace_game(self, fen=None, rules=None, seed=1):
        for start in (self.ELSEWHERE, fen):
            saves = PageStandIn(game_page(self.path)).open(str(seed), start, rules).stored
            self.page.evaluate(_REPLACE_SAVES, [self.path, saves])
        self.advance(1500)  # Labels fade, and pieces hurry home.
        self.page.evaluate(_TIDY)
        self.advance()
        return self


class SharedCheckers(Shared, Checkers):
    ELSEWHERE = "B:WK17:BK16"


class SharedGambit(Shared, Gambit):
    ELSEWHERE = "7k/p7/8/8/8/8/P7/7K w"


SHARED = {Checkers: SharedCheckers, Gambit: SharedGambit}

from bonkcade.games import game_page
from tests.stand_in import PageStandIn
from tools.driver import Gambit

ELSEWHERE = "7k/p7/8/8/8/8/P7/7K w"  # No test uses it, so any game after it is news.
REPLACE_SAVES = """(saves) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(saves)) localStorage[`bonkcade/gambit/${key}`] = text;
    dispatchEvent(new StorageEvent("storage"));
    return advanceTime(0);
}"""


class Board(Gambit):
    def start(self, fen=None, rules=None, seed=1):
        """The page follows its storage to a new game, as it would follow another tab."""
        for each in (ELSEWHERE, fen):
            other = PageStandIn(game_page("gambit"))
            saves = other.open(str(seed), each, rules, mode="two-players").stored
            self.page.evaluate(REPLACE_SAVES, saves)
        self.advance(1500)  # Labels fade, and pieces hurry home.
        self.page.evaluate("document.activeElement.blur(); dispatchEvent(new Event('focus'))")
        self.advance()
        return self

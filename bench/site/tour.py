"""Every game and feature once, in parts that each stand alone, for any `Browser`."""

import argparse
import base64
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from websockets.sync.client import connect

from bench.report import print_table
from bench.run.players import PLAYERS
from bench.site.browser import Browser
from bonkcade import checkers
from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.online import wire
from bonkcade.core.online.secret import random_word
from bonkcade.gambit import BonkRun
from bonkcade.gambit.run.bonk_run import Phase
from bonkcade.games import GAMES
from bonkcade.server.app import create_app
from bonkcade.server.online.database import Database
from bonkcade.server.online.routes import Online
from tools.driver import serving

# Firefox logs an error for a download that is cut off by leaving the page.
_HAS_ITS_REST = "return performance.getEntries().some(({ name }) => name.includes('/rest-'))"
_READ_CLIP = """const [done] = arguments, reader = new FileReader();
reader.onload = () => done(reader.result.split(";base64,")[1]);
fetch(document.querySelector("#share video").src)
    .then(async (clip) => reader.readAsDataURL(await clip.blob()));"""


def play_checkers(browser: Browser, site: str) -> str:
    browser.open(f"{site}checkers/?seed=1")
    for _ in range(6):
        state = browser.until(lambda state: state["turn"] == "red")
        browser.tap(*checkers.best_move(checkers.Position.from_fen(state["fen"]), "hard").path)
        browser.until(lambda now, state=state: now["fen"] != state["fen"])  # type: ignore[misc]
    browser.photograph("checkers")
    browser.press_button("Menu")
    browser.photograph("checkers-menu")
    browser.press("#menu header button")
    browser.press_button("Play")
    browser.photograph("checkers-rivals")
    return f"{len(browser.open(f'{site}checkers/')['log'])} moves, kept through a reload"


def play_gambit(browser: Browser, site: str) -> str:
    browser.open(f"{site}gambit/?mode=two-players&seed=1")
    for move in ("e2e4", "f7f6", "d1h5", "a7a6", "h5e8"):
        browser.tap(move[:2], move[2:])
    browser.until(lambda state: state["fireworks"])
    browser.photograph("gambit")
    browser.press_button("Review")
    state = browser.until(lambda state: (state["panel"] or {}).get("percent") == 100)
    browser.press_button("Previous move")
    browser.photograph("gambit-review")
    return f"won and reviewed, at {state['quality']} quality"


def play_gym(browser: Browser, site: str) -> str:
    browser.open(f"{site}gym/?seed=1&quality=low&mode=endless")
    browser.photograph("gym-title")
    webdriver.ActionChains(browser.driver).send_keys(" ").perform()
    while (state := browser.until(lambda s: s["weights"] or s["ending"]))["combo"] < 3:
        browser.click(state["weights"][0]["screen"])
    browser.photograph("gym")
    score = _give_up(browser)
    browser.press_button("Share")
    link = browser.seen("#share input").get_property("value")
    browser.photograph("gym-share")
    browser.driver.get("about:blank")
    browser.open(link.replace("#", "?quality=low#"))
    browser.seen("#paused .challenge")
    return f"scored {score}, and the link offered a race"


def play_bonk_run(browser: Browser, site: str) -> str:
    browser.open(f"{site}gambit/?mode=run&seed=2")
    run = BonkRun(2)
    while run.number == 1 and run.state.phase is Phase.BATTLE:
        browser.until(lambda state, run=run: state["legal_actions"] == [*run.legal_actions()])  # type: ignore[misc]
        action = PLAYERS["careful"].act(run)
        browser.tap(action[:2], action[2:])
        run = run.play(action)
    browser.seen("#run-sheet .cards")
    browser.photograph("bonk-run")
    browser.open(f"{site}gambit/?mode=run")
    return f"won a battle, and “{browser.seen('#run-sheet-title').text}” came back after a reload"


def play_in_german(browser: Browser, _: str) -> str:
    """On a server of its own, which it can stop."""
    with _arcade(browser) as site:
        browser.open(f"{site}checkers/?seed=1")
        browser.tap(11, 15)
        browser.until(lambda state: len(state["log"]) == 2)
        browser.press_button("Menu")
        Select(browser.seen(".language select")).select_by_value("de")
        browser.seen("html[lang=de] #game:not([inert])")
        browser.until(lambda _: browser.driver.execute_script(_HAS_ITS_REST))
        browser.driver.get(site)
        _wait_until_kept(browser)
        browser.photograph("lobby-in-german")
    state = browser.open(f"{site}checkers/")
    browser.seen("html[lang=de]")
    return f"{len(state['log'])} moves kept, and with the server gone: {state['prompt']}"


def play_a_puzzle(browser: Browser, site: str) -> str:
    browser.open(f"{site}gambit/?mode=daily&quality=low")
    browser.press_button("Show me")
    browser.until(lambda state: state["panel"]["phase"] == "shown")
    browser.photograph("puzzle")
    return "today's, to its solution"


def play_a_clip_and_a_link(browser: Browser, site: str) -> str:
    browser.open(f"{site}checkers/?seed=1")
    browser.tap(11, 15)
    browser.until(lambda state: len(state["log"]) == 2)
    for button in ("Play", "Learn", "Study", "Share this game"):
        browser.press_button(button)
    filmed = _film(browser, "checkers-clip")
    link = browser.seen("#share input").get_property("value")
    browser.driver.get("about:blank")
    browser.open(link)
    browser.until(lambda state: (state["panel"] or {}).get("percent") == 100)
    browser.press_button("Done")
    return f"{filmed}, and the link was reviewed"


def film_gambit(browser: Browser, site: str) -> str:
    browser.open(f"{site}gambit/?mode=two-players&seed=1&quality=lowest")
    browser.tap("e2", "e4", "d7", "d5", "e4", "d5")
    for button in ("Play", "Learn", "Study", "Share this game"):
        browser.press_button(button)
    return _film(browser, "gambit-clip")


def play_a_quick_match(browser: Browser, site: str) -> str:
    browser.open(f"{site}gambit/?quality=low")
    for button in ("Play", "Friends", "Quick match", "10+0"):
        browser.press_button(button)
    browser.photograph("seeking")
    with connect(f"{site.replace('http', 'ws')}api/play", proxy=None) as other:
        other.send(wire.to_text(wire.Seek("gambit", "goofy", random_word(16), TimeControl(600, 0))))
        match = browser.until(lambda state: (state["online"]["match"] or {}).get("menu"))
        browser.photograph("match")
    for button in ("Match menu", "Abort"):
        browser.press_button(button)
    return str(match["online"]["match"]["status"])


def play_the_gauntlet(browser: Browser, site: str) -> str:
    browser.open(f"{site}gym/?seed=1&quality=low&mode=gauntlet")
    webdriver.ActionChains(browser.driver).send_keys(" ").perform()
    browser.until(lambda state: state["gauntlet"] and state["weights"])
    browser.photograph("gauntlet")
    return f"scored {_give_up(browser)}"


def lose_storage(browser: Browser, site: str) -> str:
    """As Safari does after a week away. The server's cookie should bring the records back."""
    browser.open(f"{site}gym/?seed=1&quality=lowest&mode=endless")
    webdriver.ActionChains(browser.driver).send_keys(" ").perform()
    while not (state := browser.until(lambda s: s["weights"] or s["ending"]))["score"]:
        browser.click(state["weights"][0]["screen"])
    _give_up(browser)
    browser.driver.get(site)  # Cookies ignore the port, so an earlier part may hold the record.
    records = browser.seen("[data-game=gym] .records").text
    _wait_until_kept(browser)
    browser.driver.get(f"{site}notices.txt")
    browser.driver.execute_script("localStorage.clear()")
    browser.open(f"{site}gym/?quality=lowest")
    browser.driver.get(site)
    assert browser.seen("[data-game=gym] .records").text == records
    browser.press_button("Trophies")
    browser.seen("#shelf li")
    browser.photograph("trophies")
    _wait_until_kept(browser)
    return "the records came back"


def play_offline(browser: Browser, _: str) -> str:
    """On a server of its own, which it can stop."""
    with _arcade(browser) as site:
        browser.driver.get(site)
        _wait_until_kept(browser)
        browser.photograph("lobby")
    modes = (browser.open(f"{site}{game}/?quality=lowest")["mode"] for game in GAMES)
    return f"with the server gone: {', '.join(modes)}"


PARTS = {
    "checkers": play_checkers,
    "clip": play_a_clip_and_a_link,
    "gambit": play_gambit,
    "3d-clip": film_gambit,
    "run": play_bonk_run,
    "puzzle": play_a_puzzle,
    "match": play_a_quick_match,
    "gym": play_gym,
    "gauntlet": play_the_gauntlet,
    "cookie": lose_storage,
    "offline": play_offline,
    "german": play_in_german,
}


def take_tour(description: str | None, start: Callable[[Path], Browser]) -> None:
    """Reads the command line. It fails if a part does, or if a page gives an error."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help="for screenshots and the clip")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    browser = start(arguments.folder)
    try:
        print_table(["Part", "Played", "Errors so far"], _rows(browser, arguments.parts))
        raise SystemExit(bool(browser.errors()))
    except Exception:
        with suppress(WebDriverException):  # The page may have crashed.
            print("Errors so far:", browser.errors())
            browser.driver.save_screenshot(arguments.folder / "failure.png")
        raise
    finally:
        browser.driver.quit()


def _rows(browser: Browser, parts: list[str]) -> Iterator[list[object]]:
    for part in parts:
        with _arcade(browser) as site:  # Another port has other saves.
            yield [part, PARTS[part](browser, site), browser.errors()]


@contextmanager
def _arcade(browser: Browser) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        online = Online(Database(f"{folder}/arcade.db"))
        with serving(create_app(browser.pages, online)) as site:
            yield site


def _wait_until_kept(browser: Browser) -> None:
    """In the lobby, until it has downloaded all that it is going to."""
    WebDriverWait(browser.driver, 120).until(lambda _: browser.seen("#offline").text)


def _give_up(browser: Browser) -> object:
    """Gives the score. A resized window may have lost the focus, which pauses a run."""
    if browser.until(bool)["mode"] == "paused":
        browser.press_button("Resume")
    return browser.until(lambda state: state["ending"])["score"]


def _film(browser: Browser, name: str) -> str:
    """From the Share dialog. Gives what ffprobe finds in the clip."""
    browser.press_button("Upright clip")
    browser.seen("#send-clip")
    browser.photograph(name)
    assert browser.seen("#share video").get_property("duration") >= 7, "It doesn't play."
    clip = browser.folder / name
    clip.write_bytes(base64.b64decode(browser.driver.execute_async_script(_READ_CLIP)))
    entries = ("-show_entries", "stream=codec_name:format=duration", "-of", "csv=p=0")
    *codecs, seconds = subprocess.check_output(["ffprobe", "-v", "error", *entries, clip]).split()
    return f"{float(seconds):.1f} seconds of {b' and '.join(codecs).decode()}"

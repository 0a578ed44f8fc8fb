"""Where there is a server, compact progress outlasts the browser's storage."""

from http.cookies import SimpleCookie
from random import Random

import httpx
import pytest
from fastapi import FastAPI

from bonkcade.checkers.bot.rivals import RIVALS
from bonkcade.checkers.table.commands import CreateAccount
from bonkcade.core import cookies
from bonkcade.core.arcade.today import DAYS, Days, Span
from bonkcade.core.board.ladder import LADDER, Crown, Ladder
from bonkcade.core.cards import CARD
from bonkcade.core.online.listing import LIST, ListedMatch
from bonkcade.core.online.messages import SeekMatch
from bonkcade.core.session import Notice
from bonkcade.server.cookies import router
from tests.progress.browser import Browser
from tests.progress.test_growing import _the_rivals_are_fools, beat, finish_run
from tools.driver import serving

__all__ = ["_the_rivals_are_fools"]

EVERY_CROWN = LADDER.write(Ladder({rival.id: tuple(Crown) for rival in RIVALS}))


def records_shown(browser):
    return [CARD.read(browser.stored[f"{game}/card"]).records for game in ("gambit", "gym")]


@pytest.mark.parametrize("pages", [["lobby"], ["gambit", "gym"]])
def test_progress_and_secrets_come_back_to_an_empty_storage(pages):
    browser = Browser()
    beat(gambit := browser.tab("gambit"), "crumb")
    gambit.send(SeekMatch("classic", None))
    finish_run(browser.tab("gym"))
    before, cards = browser.progress(), records_shown(browser)
    browser.empty_storage()
    for page in pages:
        browser.tab(page)
    assert set(before) - set(browser.progress()) == {"gambit/history", "gym/daily"}
    for key, (ledger, held) in browser.progress().items():
        assert ledger.compact(held) == ledger.compact(before[key][1])
    assert records_shown(browser) == cards


def test_an_account_is_in_it_by_username_alone_and_gets_its_crowns_back():
    browser, create = Browser(), CreateAccount("Fox", "fox@example.com", "secret", "🦊")
    browser.tab("checkers").send(create)
    browser.stored["checkers/ladder/fox@example.com"] = EVERY_CROWN
    browser.tab("checkers")
    held = str(cookies.unpack(browser.cookies["cookie/checkers"]))
    assert not any(word in held.lower() for word in ("fox", "example", "scrypt", "salt"))
    browser.empty_storage()
    browser.tab("lobby")
    tab = browser.tab("checkers")
    assert any("same username" in e.text for e in tab.events if isinstance(e, Notice))
    assert "checkers/card" not in browser.stored
    tab.send(CreateAccount("FOX", "new@example.com", "1234", "🦊"))
    assert CARD.read(browser.stored["checkers/card"]).records == ("30 crowns",)


def test_unfinished_matches_come_back_and_finished_ones_do_not():
    listed = LIST.write((ListedMatch("abc", 1, "Dizzy Unicorn", "A day a move", 1),))
    browser, key = Browser({f"gambit/{LIST.key}": listed}), f"gambit/{LIST.key}"
    tab = browser.tab("gambit")
    browser.empty_storage()
    browser.tab("lobby")
    assert browser.stored[key] == listed
    browser.stored[key] = LIST.write(())
    tab.hear_other_tabs()
    browser.empty_storage()
    browser.tab("lobby")
    assert LIST.read(browser.stored.get(key, LIST.write(()))) == ()


def test_ten_years_of_patchy_play_still_fit():
    dice, days = Random(1), range(20_000, 23_650)
    played = [day for day in days if dice.random() < 0.6]
    marks = {str(day): {"gym": str(dice.randrange(999))} for day in played}
    held = DAYS.merge(Days(), Days(tuple(Span(day, day) for day in played), marks))
    browser = Browser({DAYS.key: DAYS.write(held)})
    browser.tab("gym")
    browser.empty_storage()
    browser.tab("gym")
    assert browser.progress()[DAYS.key][1].streaks[-50:] == held.streaks[-50:]
    assert f'"until":{held.streaks[-1].until}' in browser.stored[DAYS.key]  # For the lobby to read.


def test_a_damaged_or_foreign_cookie_adds_nothing():
    for cookie in ("AAAA", cookies.pack({"game": "{", "ladder": "{", "account/a@b": ""})):
        browser = Browser()
        browser.cookies["cookie/gambit"] = cookie
        browser.tab("gambit")
        assert list(browser.stored) == ["gambit/game"]


@pytest.fixture
def client():
    app = FastAPI()
    app.include_router(router)
    with serving(app) as address, httpx.Client(base_url=address, trust_env=False) as client:
        yield client


def test_the_server_only_echoes_it_on_a_path_of_its_own(client):
    proxied = client.put("/api/progress/gym", content="a", headers={"X-Forwarded-Proto": "https"})
    [cookie] = SimpleCookie(proxied.headers["set-cookie"]).values()
    client.put("/api/progress/gym", content="abc")
    marks = [cookie[mark] for mark in ("httponly", "secure", "samesite", "path")]
    assert marks == [True, True, "strict", "/api/progress/gym"]
    answers = [client.get(f"/api/progress/{name}") for name in ("gym", "arcade", "ludo")]
    assert [(answer.status_code, answer.text[:3]) for answer in answers] == [
        (200, "abc"),
        (200, ""),
        (404, '{"r'),
    ]
    assert answers[0].headers["cache-control"] == "no-store"
    for bad in ("a; Path=/", "a" * (cookies.MOST_CHARACTERS + 1)):
        assert client.put("/api/progress/gym", content=bad).json()["reason"] == "bad_cookie"
    client.put("/api/progress/gym")
    assert client.get("/api/progress/gym").text == ""

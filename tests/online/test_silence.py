"""A connection that dies without closing, as its page and as the opponent see it."""

import re
from pathlib import Path

import pytest

from bonkcade.core.online import messages
from bonkcade.core.online.connection import PULSES_BETWEEN_PINGS, PULSES_TO_DOUBT
from bonkcade.server.online.client import SILENT_SECONDS
from bonkcade.server.online.uptime import PULSE_SECONDS
from tests.online.devices import PATIENCE

SOCKET = Path(__file__).parents[2] / "web/src/online/socket.ts"


@pytest.fixture(params=["match", "search"])
def page(request, server):
    """One that has just been answered, and has nothing more on its way."""
    if request.param == "match":
        page = server.pair("gambit", "classic")[0]
    else:
        page = server.device("gambit").seek("classic")
    page.send(messages.Pulse())
    page.send(messages.Heard(answer := page.socket.raw.recv(PATIENCE)))
    page.answer = answer
    return page


def is_connected(page):
    return (page.match or page.screen.online.seeking).connected


def speak(page, hidden=False):
    """It pings, and the server has read that."""
    page.send(messages.Pulse(hidden))
    page.socket.say("Ping", sent=0).next("Time")


def opponent_is_away(page):
    page.socket.say("Ping", sent=0).next("Time")
    return page.socket.next("Company")["away"] != [None, None]


def test_the_pulses_add_up_to_under_five_seconds_on_both_sides():
    pulse = int(re.search(r"inView: (\d+)", SOCKET.read_text("utf-8"))[1]) / 1000
    assert max(PULSES_TO_DOUBT * pulse, SILENT_SECONDS + PULSE_SECONDS) < 5
    assert SILENT_SECONDS - PULSES_BETWEEN_PINGS * pulse >= 2


def test_silence_shows_and_a_late_answer_ends_it_on_the_same_socket(page):
    for _ in range(PULSES_TO_DOUBT):
        assert is_connected(page)
        page.send(messages.Pulse())
    shown = page.match or page.screen.online.seeking
    assert (shown.connected, shown.status) == (False, "The server isn't answering. Reconnecting…")
    page.send(messages.Heard(page.answer))
    assert (is_connected(page), page.seen(messages.Reconnect)) == (True, [])


def test_a_link_that_gets_slower_and_slower_raises_no_alarm(page):
    due, lag = [], 0
    for now in range(60):
        page.events.clear()
        page.send(messages.Pulse())
        if page.seen(messages.Say):
            lag = min(lag + 3, 15)
            due.append(now + lag)
        if now in due:
            page.send(messages.Heard(page.answer))
        assert is_connected(page)
    assert len(due) == 60 // PULSES_BETWEEN_PINGS


def test_the_opponent_is_told_of_a_silence_and_of_its_end_across_processes(start, address):
    one, two = start(address), start(address)
    white = one.device("gambit")
    black = two.device("gambit").join(white.create("classic"))
    speak(white)
    one.run_for(4, two)
    assert not opponent_is_away(black)
    one.run_for(1, two)
    black.until(lambda: black.match.status.startswith("Opponent away."))
    one.run_for(1, two)
    speak(white)
    black.until(lambda: black.match.status.startswith("Opponent here."))


def test_a_hidden_tab_may_be_silent(server):
    white, black = server.pair("gambit", "classic")
    speak(white)
    speak(white, hidden=True)
    server.run_for(8)
    assert not opponent_is_away(black)

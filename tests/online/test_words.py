"""What a page shows of a match reaches it as messages, whether it is the server's or stored."""

import json

import pytest

from bonkcade.core.board.clocks import PRESETS
from bonkcade.core.codec import from_text
from bonkcade.core.online import listing, messages, wire
from bonkcade.core.online.personas import name_of, persona_of
from bonkcade.core.online.refusal import ServerRefusal
from bonkcade.core.store import SaveStore
from bonkcade.lobby.matches import standings
from tests.online.shortcuts import SAMPLES, post


def test_a_refusal_is_english_for_programs_and_a_message_for_pages(start):
    server = start(run_bytes=1000)
    answer = post(server, "a", "x" * 1001)
    assert answer.json()["text"] == "A run has at most 1,000 bytes."
    said = from_text(ServerRefusal, answer.text).sentence
    assert (said.message, said.values) == ("A run has at most {n:,} bytes.", {"n": 1000})
    problem = server.device("gambit").join("a" * 16).screen.online.problem
    assert problem.message.startswith("There is no such match.")


def test_a_generated_name_is_english_on_the_wire_and_a_message_on_the_page():
    personas = {persona_of(f"{n:08x}") for n in range(384)}
    assert (len(personas), persona_of("0000000f")) == (384, wire.Persona("Brave Fox", "🦊"))
    for persona in personas:
        name = name_of(persona)
        assert (name, name.values["mood"].message) == (persona.name, persona.name.split()[0])
    assert name_of(wire.Persona("Someone New", "")) == "Someone New"


def test_the_friend_dialog_offers_the_last_match_and_then_the_others(server):
    red, _ = server.pair("checkers", "powers", PRESETS[-1])
    first, last = red.match.id, red.create("pure")
    assert (red.screen.online.friend_title, red.match.buttons) == ("Play a friend", ())
    red.send(messages.LeaveMatch())
    view = red.screen.online
    [other] = view.other_matches
    assert (view.last_match.command.match, other.join.match, view.socket_id) == (last, first, None)
    assert (other.terms, other.terms.message) == ("Powers, a day a move", "{rules}, a day a move")
    assert red.join(first).screen.online.friend_title == "This match"


def test_a_list_is_read_with_its_messages_or_without():
    old = json.loads((SAMPLES / "online-storage-v2.json").read_text("utf-8"))
    new = {"online/matches": (SAMPLES / "online-matches-v1-messages.json").read_text("utf-8")}
    [english], [kept] = (listing.unfinished(SaveStore(each)) for each in (old, new))
    assert (english.terms, kept.terms) == ("Powers, no clock", "Classic, 3+2")
    assert (kept.terms.message, kept.opponent.message) == ("{rules}, {clock}", "{mood} {creature}")


@pytest.mark.parametrize(
    ("case", "shown"),
    [
        # Finished, joined, seat and turn as stored. Then the server's turn, seats and rematch.
        ("0,0,0,0,,,", ("Not joined yet", False)),
        ("0,0,0,0,0,2,", ("Your turn", True)),
        ("0,1,1,0,,,", ("Their turn", False)),
        ("0,1,1,1,,2,", ("Your turn", True)),
        ("0,1,1,1,-1,2,", ("See how it ended", False)),
        ("1,1,1,-1,-1,2,", None),
        ("1,1,1,-1,-1,2,0", ("Rematch?", True)),
        ("1,1,1,1,-1,2,0", None),
        ("1,1,1,0,-1,2,1", ("Rematch offered", False)),
        ("1,1,1,0,1,2,", ("Your turn", True)),
    ],
)
def test_what_the_lobby_says_of_a_match(case, shown):
    found = [(each.status, each.yours) for each in standings() if case in each.cases]
    assert found == ([shown] if shown else [])

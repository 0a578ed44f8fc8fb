"""What a device keeps of its matches, for the lobby and for when the server is out of reach."""

import json

from bonkcade.core.online import listing, messages, saves, wire
from bonkcade.core.store import SaveStore
from bonkcade.server.online.hub import REFEREES
from tests.online.devices import settle
from tests.online.shortcuts import SAMPLES


def see(store, match, *acts, seat=0):
    welcome = wire.Welcome(match, "classic", 0, seat, None, False)
    entries = tuple(wire.LoggedAct(str(n), 0, act) for n, act in enumerate(acts))
    room = saves.opened(REFEREES["gambit"], welcome).after_all(entries)
    saves.remember(store, saves.SeenMatch(welcome, entries, 2, 0), room)


def stored_list(stored, name):
    return json.loads(stored[f"online/{name}"])["data"]["matches"]


def test_no_unfinished_match_is_dropped_by_play_or_by_an_import():
    ours, theirs = SaveStore({}), SaveStore({})
    for n in range(120):
        see(ours, f"ours{n}")
        see(theirs, f"theirs{n}")
    for n in range(30):
        see(ours, f"watched{n}", seat=None)
    assert all(saves.last_seen(ours, REFEREES["gambit"], f"ours{n}") for n in range(120))
    assert sum("watched" in key for key in ours.stored) == saves.OTHERS_REMEMBERED
    merged = listing.LIST_KIND.merge(*(each.stored["online/matches"] for each in (ours, theirs)))
    assert len(listing.unfinished(SaveStore({"online/matches": merged}))) == 240


def test_the_latest_finished_matches_are_watched_and_any_with_our_offer():
    store = SaveStore({})
    see(store, "offered", "resign", "rematch")
    for n in range(30):
        see(store, f"over{n}", "resign")
    watched = [each["id"] for each in stored_list(store.stored, "finished")]
    assert (len(watched), watched[0], watched[-1]) == (21, "over29", "offered")
    assert listing.unfinished(store) == ()


def test_a_rematch_that_is_accepted_later_is_listed_again(server):
    white, black = server.pair("gambit", "classic")
    for act in ("resign", "rematch"):
        white.do(act)
        settle(white, black)
    match = white.match.id
    white.send(messages.LeaveMatch())
    black.do("rematch")
    settle(black)
    assert [each["id"] for each in stored_list(white.stored, "finished")] == [match]
    assert [each.id for each in listing.unfinished(SaveStore(white.join(match).stored))] == [match]
    assert stored_list(white.stored, "finished") == []


def test_a_match_that_another_tab_wrote_over_is_listed_again(server):
    page, other = server.device("gambit"), SaveStore({})
    match = page.create("goofy")
    see(other, "other")
    page.stored["online/matches"] = other.stored["online/matches"]
    page.hear_other_tabs()
    assert [each["id"] for each in stored_list(page.stored, "matches")] == [match, "other"]


def test_a_sample_with_playtime_and_a_finished_match_opens(server):
    stored = json.loads((SAMPLES / "online-storage-v2.json").read_text("utf-8"))
    [playing], [over] = (stored_list(stored, name) for name in ("matches", "finished"))
    assert listing.seat_in(SaveStore(stored), over["id"]) == 0
    assert server.device("checkers", stored).open(match=playing["id"]).view.seats["red"].tokens == 3

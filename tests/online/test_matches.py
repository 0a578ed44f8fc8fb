"""The pages' Python against a real server."""

import json
import shutil
import sqlite3
from pathlib import Path

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table.commands import PressPower
from bonkcade.checkers.tokens.events import Earned
from bonkcade.core.online import messages
from bonkcade.core.online.acts import Reaction
from bonkcade.core.online.connection import PULSES_TO_GIVE_UP
from bonkcade.core.session import StorageFailing, Tick
from bonkcade.core.study.messages import EndReview, OpenText, ReviewGame
from bonkcade.gambit.table.commands import Undo
from bonkcade.gambit.table.events import Moved, Won
from tests.online.devices import play, settle

SAMPLES = Path(__file__).parents[1] / "samples"


def test_both_players_and_a_spectator_get_the_same_show_from_their_own_sides(server):
    white, black = server.pair("gambit", "goofy")
    watcher = server.device("gambit").join(white.match.id)
    assert [each.match.player for each in (white, black, watcher)] == [0, 1, None]
    assert (white.view.setup.side, black.view.setup.side) == ("white", "black")
    assert (black.tap("e7"), watcher.tap("e2")) == ("not_your_turn", "spectator")
    assert (white.send(Undo()), white.send(OpenText("1. e4"))) == ("in_a_match", "not_over")
    for index, move in enumerate(["e2e4", "f7f6", "d1h5", "a7a6", "h5e8"]):
        play(*(white, black)[:: -1 if index % 2 else 1], move)
        watcher.send(Tick(1))
        settle(white, watcher)
    assert white.seen(Moved) == black.seen(Moved) == watcher.seen(Moved)
    assert black.seen(Moved)[-1].bonk_cam_ms > 0
    black.send(Tick(2000))
    assert (len(black.seen(Won)), black.view.outcome.winner) == (1, "white")
    assert json.loads(black.stored["game"])["data"]["current"]["log"]["entries"] == []


def test_a_finished_match_is_reviewed_and_a_rematch_swaps_sides(server):
    white, black = server.pair("gambit", "classic")
    play(white, black, "f2f3 e7e5 g2g4 d8h4")
    white.do("rematch")
    white.send(ReviewGame())
    assert white.screen.panel.labels[-1] == "2… Qh4#"
    white.send(EndReview())
    assert white.screen.mode == "game_over"
    white.send(ReviewGame())
    settle(white, black)
    assert black.match.status == "Your opponent wants a rematch!"
    black.do("rematch")
    settle(white, black)
    assert (white.screen.panel, white.match.player, black.match.player) == (None, 1, 0)
    play(black, white, "e2e4 e7e5")
    black.do("resign")
    settle(white, black)
    assert (white.view.outcome.winner, white.view.outcome.ending) == ("black", "resigned")
    white.send(ReviewGame())
    assert (white.view.setup.side, black.seen(messages.Bubble)[0].text) == ("black", "Rematch?")


def test_a_draw_is_offered_declined_lapses_and_is_agreed(server):
    red, black = server.pair("checkers", "pure")
    black.do("offer_draw")
    settle(red, black)
    assert red.acts == ["accept_draw", "decline_draw", "resign", "abort"]
    red.do("decline_draw")
    settle(red, black)
    assert black.do("offer_draw") == "already_offered"
    red.tap(11, 15)
    settle(red, black)
    red.do("offer_draw")
    red.until(lambda: not red.match.unsent)
    assert black.tap(22, 17) is None  # It crosses the offer on the wire.
    settle(red, black)
    assert (len(red.view.log), black.do("accept_draw")) == (2, "no_offer")
    for device in (red, black):
        device.do("offer_draw")
        settle(red, black)
    assert red.view.result.reason == black.view.result.reason == "Both players agreed."


def test_powers_are_bought_with_tokens_that_the_server_counts(server):
    red, black = server.pair("checkers", "powers")
    assert red.send(PressPower(Power.FREEZE)) == "too_few_tokens"
    for tokens in range(1, 4):
        for _ in range(6):
            server.beat()
        for device in (red, black):
            device.send(Tick(1))
            device.until(lambda d=device, tokens=tokens: len(d.seen(Earned)) == 2 * tokens)
    assert red.send(PressPower(Power.FREEZE)) is None
    assert red.tap(11, 15, 9, 13) is None
    settle(red, black)
    assert [line.text for line in black.view.log] == ["Freeze", "C3–D4", "G3–H4"]
    assert red.view.seats["red"].tokens == black.view.seats["red"].tokens == 1
    assert (black.view.board.bottom, red.view.board.pickable) == ("black", ())


def test_a_move_survives_a_drop_and_a_reload_and_counts_once(server):
    white, black = server.pair("gambit", "classic")
    white.hang_up()
    white.tap("e2", "e4")
    assert (white.match.status, len(white.view.log)) == ("Reconnecting… Your move is safe.", 1)
    white.send(StorageFailing(True))
    assert white.match.status == "Reconnecting… Your move isn't sent yet."
    white.reload().dial()
    settle(white, black)
    black.tap("e7", "e5")
    white.until(lambda: white.match.revision == 2)
    black.reload()  # The server has stored it, but its answer is lost.
    black.dial()
    assert [line.san for line in black.view.log] == ["e4", "e5"]
    assert (black.match.revision, black.match.player, black.refusal) == (2, 1, None)
    assert not [key for key in black.stored if "unsent" in key]


def test_a_move_made_in_another_tab_first_undoes_the_hopeful_one(server):
    white, black = server.pair("gambit", "classic")
    twin = server.device("gambit", dict(white.stored)).join(white.match.id)
    twin.hang_up()
    twin.tap("d2", "d4")
    play(white, black, "e2e4 e7e5")
    twin.dial()
    assert twin.view.fen == white.view.fen
    assert twin.view.message.text == "The game had moved on, so that didn't count."


def test_a_silent_socket_is_dropped(server):
    white, _ = server.pair("gambit", "classic")
    for _ in range(PULSES_TO_GIVE_UP):
        assert not white.seen(messages.Reconnect)
        white.send(messages.Pulse())
    assert (len(white.seen(messages.Reconnect)), white.match.connected) == (1, False)


def test_the_win_can_be_claimed_after_two_minutes(server):
    red, black = server.pair("checkers", "pure")
    black.send(messages.SendReaction(Reaction.WAVE))
    red.until(lambda: red.seen(messages.Bubble))
    assert red.seen(messages.Bubble)[0].text == "Black: Hello!"
    black.hang_up()
    red.until(lambda: red.match.troubled)
    server.now += 119
    red.do("claim_win")
    assert red.view.result is None
    settle(red)
    assert (red.view.result, "claim_win" in red.acts) == (None, False)
    server.now += 1
    red.send(messages.Pulse())
    red.until(lambda: "claim_win" in red.acts).do("claim_win")
    settle(red)
    assert black.dial().view.result.reason == "Black left the game."


def test_a_match_expires_a_week_after_anyone_was_in_it(server, tmp_path):
    gone, kept = server.device("gambit"), server.device("gambit")
    match, _ = gone.create("goofy"), kept.create("goofy")
    with sqlite3.connect(tmp_path / "test.db") as db:
        gone.hang_up()
        while match in server.online.hub.live:
            server.socket().hello("none", "z").goodbye()
        server.stay_up(days=7)
        assert db.execute("select id from matches").fetchall() == [(kept.match.id,)]
    assert "may have expired" in gone.dial().screen.online.problem


def test_a_version_1_database_and_a_page_with_an_unsent_move_carry_on(start, tmp_path):
    server = start(shutil.copy(SAMPLES / "server-v1.db", tmp_path))
    stored = json.loads((SAMPLES / "online-storage-v1.json").read_text("utf-8"))
    white = server.device("gambit", stored)
    white.join(white.screen.online.last_match.command.match)
    assert [line.san for line in white.view.log] == ["e4", "e5", "Nf3"]
    assert (white.match.revision, white.match.player) == (3, 0)


def test_a_version_1_match_as_last_seen_shows_before_the_server_answers(server):
    seen = (SAMPLES / "online-seen-v1.json").read_text("utf-8")
    match = json.loads(seen)["data"]["welcome"]["match"]
    white = server.device("gambit", {f"online/seen/{match}": seen}).open(match=match)
    assert ([line.san for line in white.view.log], white.match.player) == (["e4", "e5"], 0)
    assert "expired" in white.dial().screen.online.problem
    assert (white.view.log, f"online/seen/{match}" in white.stored) == ((), False)


def test_a_watcher_sees_offers_and_the_score_by_name(server):
    white, black = server.pair("gambit", "classic")
    watcher = server.device("gambit").join(white.match.id)
    one, other = (player.name for player in watcher.screen.play.players)
    seen = []
    for player, act in (
        (black, "offer_draw"),
        (white, "accept_draw"),
        (white, "rematch"),
        (black, "rematch"),
        (white, "resign"),
    ):
        player.do(act)
        settle(player, white, black, watcher)
        seen.append(watcher.match.status)
    level = f"Score: {one} ½, {other} ½."
    assert seen == [
        f"{other} offers a draw.",
        f"You are watching. {level}",
        f"{one} wants a rematch. {level}",
        f"You are watching. {level}",
        f"You are watching. Score: {one} ½, {other} 1½.",
    ]
    assert black.match.status.endswith("Score 1½–½.")

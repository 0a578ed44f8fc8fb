"""Tokens for playtime, and the limit on a match's length."""

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table.commands import PressPower
from bonkcade.core.board.clocks import DAY_SECONDS, TimeControl
from bonkcade.server.online import schema
from tests.online.devices import play, settle
from tests.online.shortcuts import next_act, seated, transaction


def tokens(device):
    return device.view.seats["red"].tokens


def test_waiting_earns_tokens_and_adds_nothing_to_the_log(server, start):
    red, black = server.pair("checkers", "powers", TimeControl(DAY_SECONDS, 0, True))
    for _ in range(4 * 6):
        server.beat()
    red.until(lambda: tokens(red) == 4)
    assert (red.match.revision, tokens(red.reload())) == (0, 4)
    elsewhere = start(now=server.now).device("checkers", red.stored).join(red.match.id)
    assert elsewhere.send(PressPower(Power.FREEZE)) is None
    settle(elsewhere, black)
    assert (black.match.revision, tokens(elsewhere), tokens(black)) == (2, 1, 1)
    for player, act in ((black, "resign"), (black, "rematch"), (elsewhere, "rematch")):
        player.do(act)
        settle(player, elsewhere, black)
    assert tokens(black) == 0


def test_a_log_that_playtime_had_filled_can_be_played_on(start, address):
    server = start(address, acts_a_match=100)
    red, black, match = seated(server, game="checkers", rules="powers")
    filler = [{"revision": n, "id": str(n), "act": "playtime"} for n in range(1, 101)]
    with transaction(address) as db:
        db.execute(schema.entries.insert().values(match=match), filler)
    assert red.act("pop", 0, "play pop 22") is None
    for _ in range(6):
        server.beat()
    while not (earned := red.next("Company")["playtimes"]):
        pass
    assert (earned, black.act("1", 101, "resign"), red.act("2", 103, "rematch")) == (
        101,
        None,
        None,
    )
    assert next_act(server.socket().hello(match, "c", "checkers")) == "rematch"


def test_past_the_limit_a_game_is_played_to_its_end_but_not_prolonged(start):
    white, black = start(acts_a_match=2).pair("gambit", "classic")
    play(white, black, "f2f3 e7e5 g2g4")
    white.do("ask_takeback")
    settle(white)
    assert "too long" in white.view.message.text
    play(black, white, "d8h4")
    black.do("rematch")
    settle(black, white)
    assert (white.view.outcome.winner, white.match.revision) == ("black", 4)

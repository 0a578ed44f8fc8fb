import json

import pytest
from playwright.sync_api import expect

from bonkcade.checkers import Position, best_move
from bonkcade.checkers.table.commands import SetLevel
from bonkcade.checkers.tokens.tuning import Level
from tests.browser.checkers.looks import board_in_state, board_shown, colour, side_shown, strongest
from tests.browser.rigs import SMALL_CONTROLS, assert_all_fit, axe_violations
from tests.checkers.tab import CheckersTab

START = Position.start().fen()
MIDDLE_GAME = "B:W21,23,28:B6,9,10,11,K15,K18"


def test_the_lobby_leads_to_a_game_on_the_real_clock_and_back(game, site):
    game.page.goto(site)
    game.page.get_by_role("link", name="Crown Checkers").click()
    game.wait_until_ready()
    assert (game.state["fen"], game.state["tokens"]) == (START, {"red": 0, "black": 0})
    game.tap(11, 15)
    game.page.wait_for_function("() => JSON.parse(render_game_to_text()).log.length >= 2")
    assert game.state["log"][1]["side"] == "black"
    game.page.get_by_role("link", name="Back to the Bonkcade lobby").click()
    expect(game.page.get_by_role("heading", name="Bonkcade")).to_be_visible()


@pytest.mark.verdicts
def test_a_game_goes_the_same_in_the_browser_and_in_cpython_to_its_end(game):
    twin = CheckersTab(MIDDLE_GAME, seed="5")
    twin.send(SetLevel(Level.EASY))
    game.open(fen=MIDDLE_GAME, seed=5).set_level("Easy")
    while not twin.view.result:
        if not twin.state.bot_to_move:
            move = best_move(twin.state.game.position, "hard", 600, twin.state.game.history[:-1])
            twin.pick(*move.path)
            game.tap(*move.path)
        twin.wait(1000)
        state = game.advance(1000)
        assert (state["fen"], tuple(state["tokens"].values())) == (twin.view.fen, twin.tokens)

    state = game.advance(6000)
    assert board_shown(game) == board_in_state(state)
    expect(game.page.get_by_role("heading", name="Red wins!")).to_be_visible()
    expect(game.page.locator("#result")).to_contain_text("Black has no")
    expect(game.page.locator("#moves li")).to_have_count(len(twin.view.log))
    expect(game.page.locator("#seat-red .bank-count")).to_have_text(str(twin.tokens[0]))
    assert game.press("Play Again")["fen"] == START
    expect(game.page.locator("#result")).to_be_hidden()


def test_a_chain_is_forced_and_pays_as_it_goes(game):
    game.open(fen="B:W14,22,K32:B1,9")
    expect(game.page.locator("#status")).to_contain_text("Capture required")
    game.tap(1)
    expect(game.page.locator("#toast")).to_contain_text("you must take it")
    game.tap(9)
    assert side_shown(game, 18, 0.13, 0.08) == "red"  # The capture's dot.
    game.tap(18)
    game.advance(400)
    expect(game.page.locator("#status")).to_contain_text("Double jump available — keep capturing.")
    game.tap(25)
    game.advance(400)
    for label in ("+1 capture", "+2 chain bonus", "+2 best move"):
        expect(game.page.locator("#labels")).to_contain_text(label)
    game.advance(1000)
    expect(game.page.locator("#seat-red .bank-count")).to_have_text("6")
    expect(game.page.locator("#seat-red .tray i")).to_have_count(2)


def test_the_bot_finishes_its_own_chain_and_can_win(game):
    state = game.open(fen="W:W27:B7,16,24").advance(4000)
    assert (state["mode"], state["fen"], state["tokens"]["black"]) == ("game_over", "B:WK2:B", 8)
    expect(game.page.get_by_role("heading", name="Black wins!")).to_be_visible()


def drag(game, origin, target):
    game.page.mouse.move(*game.point(origin))
    game.page.mouse.down()
    game.page.mouse.move(*game.point(target), steps=4)
    game.page.mouse.up()
    return game.advance(400)


def test_after_a_bad_link_a_piece_glows_green_when_picked_and_is_dragged_to_a_dot_alone(game):
    game.open(fen="B:W<b>:B1")
    expect(game.page.locator("#toast")).to_contain_text("'<B>' is not a square number")
    game.tap(11)
    assert [strongest(colour(game, square)) for square in (15, 16, 14)] == ["green", "green", "red"]
    assert strongest(colour(game, 11, 0.45, -0.45)) == "green"
    assert drag(game, 11, 19)["fen"] == START
    assert (side_shown(game, 11, 0.17, 0.08), side_shown(game, 19)) == ("red", None)
    state = drag(game, 11, 15)
    assert board_shown(game) == board_in_state(state)
    assert state["log"][0]["text"] == "C3–D4"


def test_pure_as_black_turns_the_board_and_undoes_and_two_players_share_the_powers(game):
    game.open().challenge("Barty", "Pure", "Black")
    opened = game.wait_for_bot()["fen"]
    assert game.point(29)[1] > game.point(1)[1]
    for hidden in ("#powers", "#codes", "#seat-red .bank"):
        expect(game.page.locator(hidden)).to_be_hidden()
    game.tap(21, 17)
    game.wait_for_bot()
    assert game.press("Undo")["fen"] == opened
    assert board_in_state(game.advance(500)) == board_shown(game)

    game.press_in_sheet("Two players", "Powers")
    expect(game.power("pop")).to_be_visible()
    expect(game.power("hint")).to_have_count(0)
    game.tap(11, 15)
    assert game.tap(22, 18)["turn"] == "red"


def test_the_state_reads_as_text_before_the_game_is_ready(visit):
    game = visit(cold=True)
    game.page.route("**/*.wasm", lambda route: None)
    game.page.goto(f"{game.site}checkers/")
    assert json.loads(game.page.evaluate("render_game_to_text()")) == {
        "ready": False,
        "mode": "idle",
    }
    # The other downloads finish, so the bar moves, but only part of the way.
    bar = game.page.get_by_role("progressbar")
    expect(bar).not_to_have_attribute("aria-valuenow", "0")
    assert int(bar.get_attribute("aria-valuenow")) < 50


def test_a_rival_talks_unless_asked_not_to_and_a_restart_can_be_taken_back_on_a_phone(game):
    game.open().resize((360, 640))
    game.advance(500)
    assert_all_fit(game, ["#open-play", "#speech", "#seat-red", ".actor", "#table"], (360, 640))
    assert game.page.locator(".actor").evaluate("portrait => portrait.offsetWidth") >= 96
    before = game.state
    game.page.locator("#speech").click()  # Nothing is under it, and it takes the tap.
    assert game.advance() == before
    game.press("Menu")
    game.press("Rivals talk")
    game.press("Close")
    game.tap(11, 15)
    fen = game.wait_for_bot()["fen"]
    game.press_in_menu("Restart")
    expect(game.page.locator("#speech")).to_be_hidden()
    expect(game.button("Bring back the last game")).to_be_in_viewport(ratio=1)
    assert game.press("Bring back the last game")["fen"] == fen


def test_full_strength_is_ticked_on_masters_card_and_survives_a_reload(game):
    game.resize((360, 640))
    game.open().press("Play")
    tick = game.page.get_by_role("checkbox", name="Full strength")
    expect(tick).to_have_count(0)
    game.page.get_by_role("radio", name="Master Owl").check()
    tick.check()
    assert (game.page.evaluate(SMALL_CONTROLS), axe_violations(game, "#play")) == ([], [])
    game.press("Play Master Owl")
    game.tap(9, 13)
    assert game.reload().wait_for_bot()["headline"].endswith("vs Master Owl at full strength")
    game.press("Play")
    expect(tick).to_be_checked()
    expect(game.page.locator("#hand-over")).to_be_hidden()
    tick.uncheck()
    assert game.press("Let Master Owl take over this game")["headline"].endswith("vs Master Owl")

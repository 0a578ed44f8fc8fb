"""Whole games and their big moments, by real clicks."""

import re

import pytest
from playwright.sync_api import expect

from bonkcade.core.board.messages import StartGame
from bonkcade.gambit import Position, best_move
from tests.browser.gambit.looks import assert_shows_the_empty_middle, is_near
from tests.browser.rigs import axe_violations, picture
from tests.gambit.tab import GambitTab

START = Position.start("goofy").fen()
HOME, FLIPPED = [5.7, 8.2, 8.6], [-5.7, 8.2, -8.6]
QUEEN_HANGS = "4k3/8/8/3q4/4P3/8/8/4K3 w"


def test_the_lobby_leads_to_the_opening_dance_and_back(game, site):
    game.page.goto(site)
    card = game.page.get_by_role("link", name="Goofy Gambit")
    card.evaluate("link => link.search = 'clock=manual&quality=lowest&seed=1'")
    card.click()
    assert game.wait_until_ready().state["camera"] == HOME
    state = game.advance(600)
    expect(game.page.locator("#message")).to_contain_text("their little taxes wiggle")
    expect(game.page.locator("#turn")).to_have_text("White to honk · Move 1")
    assert (state["dancing"], state["particles"]) == (True, 46)
    game.advance(6000)
    assert_shows_the_empty_middle(game)
    game.page.get_by_role("link", name="Back to the Bonkcade lobby").click()
    expect(game.page).to_have_url(site)


def test_a_king_capture_gets_bonk_cam_then_fireworks_and_locks_the_board(board):
    board.start().play("e2e4 f7f6 d1h5 a7a6 h5e8")
    state = board.advance(1000)
    expect(board.page.locator("#message")).to_contain_text("🎬 BONK CAM: ♕ White queen")
    assert (state["mode"], state["camera"][1]) == ("game_over", pytest.approx(2.65, abs=0.05))
    shown = picture(board)
    assert [is_near(shown.getpixel((250, y)), "#000000", 0) for y in (77, 82, 638, 643)] == [
        True,
        False,
        False,
        True,
    ]
    state = board.advance(3000)
    expect(board.page.locator("#message")).to_contain_text("White wins by royal embarrassment!")
    assert (state["camera"], state["dancing"], state["particles"] > 60) == (HOME, True, True)
    assert board.play("a6a5")["fen"] == state["fen"]
    assert board.advance(8000)["particles"] == 0


def test_a_refused_move_is_mocked_and_a_capture_throws_confetti(board):
    board.start(seed=2).advance(6000)
    state = board.play("e2e5")
    expect(board.page.locator("#message")).to_contain_text("Pawns walk straight ahead")
    assert (state["fen"], state["board"]["selected"]) == (START, 12)
    assert not board.play("e2e4 d7d5 e4d5")["bonk_cam"]
    assert 28 <= board.advance(500)["particles"] <= 34
    expect(board.page.locator("#moves li")).to_have_text(["1.e4d5", "2.exd5"])
    assert len(board.press("Undo")["log"]) == 2


def test_promotion_is_a_tiny_king_or_a_choice(board):
    fen = "8/1P5k/8/8/8/8/8/K7 w"
    assert board.start(fen=fen).play("b7b8")["fen"].startswith("1K~6/")
    board.start(fen=fen, rules="classic").play("b7b8")
    board.page.keyboard.press("Escape")
    expect(board.page.locator("#message")).to_contain_text("White to honk")
    board.play("b7b8")
    assert board.press("Rook")["fen"].startswith("1R6/")
    expect(board.page.locator("#promotion")).to_be_hidden()


def test_a_classic_mate_gets_the_finale(board):
    board.start().press_in_sheet("Two players", "Classic")
    state = board.play("f2f3 e7e5 g2g4 d8h4")
    assert (state["outcome"]["ending"], state["board"]["check"]) == ("checkmate", 4)
    assert board.advance(1500)["particles"] > 60
    expect(board.page.locator("#message")).to_contain_text("Black wins by royal embarrassment!")


def test_a_whole_game_against_the_bot(game):
    game.open(seed=4).challenge("Crumb", "Black")  # With this seed, Crumb is soon done for.
    state = game.wait_for_bot()
    assert (state["camera"], len(state["log"])) == (FLIPPED, 1)
    while not state["outcome"]:
        move = best_move(Position.from_fen(state["fen"], "goofy"), "hard", seconds=60)
        game.play(str(move)[:4])
        game.wait_for_bot()
        state = game.advance(2400)
    assert state["outcome"] == {"winner": "black", "ending": "king_taken"}
    game.advance(2000)
    expect(game.page.locator("#result .is-won")).to_contain_text(["Win", "without undo or hints"])
    assert axe_violations(game) == []
    assert game.press("Next rival")["play"]["opponent"]["name"] == "Gobbles"
    game.reload().press("Play")
    expect(game.page.get_by_role("radio", name=re.compile("Crumb, [23] of 3"))).to_be_visible()


def test_the_network_chooses_as_in_cpython_and_leaves_no_stale_move_after_a_reset(game):
    game.open().challenge("Liquorice Lou")
    game.play("a2a4")
    tab = GambitTab()
    tab.send(StartGame("goofy", 0, "lou"))
    tab.pick("a2 a4")
    tab.wait(1000)
    state = game.wait_for_bot()
    assert (state["fen"], state["message"]["quip"]) == (tab.view.fen, tab.view.message.quip)

    game.tap("d2")
    game.page.mouse.click(*game.point("d4"))
    game.press("Reset Chaos")
    assert game.advance(3000)["fen"] == START
    assert_shows_the_empty_middle(game)
    game.tap("e2")
    game.page.mouse.click(*game.point("e4"))
    game.press_in_sheet("Let Crumb take over this game", "Crumb", "Black")
    assert len(game.advance(3000)["log"]) == 1
    assert game.play("e7e5")["bot_thinking"]


def test_reset_during_bonk_cam_leaves_a_clean_board_and_can_be_undone(board):
    fen = board.start(fen=QUEEN_HANGS).play("e4d5")["fen"]
    board.advance(600)
    state = board.press("Reset Chaos")
    assert (state["fen"], state["camera"], state["particles"]) == (START, HOME, 0)
    assert board.advance(1500)["particles"] == 0
    expect(board.page.locator("#message")).to_contain_text("The rooks are already suspicious.")
    assert_shows_the_empty_middle(board)
    assert board.press("Undo")["fen"] == fen


def test_flip_during_bonk_cam_ends_on_the_other_side(board):
    board.start(fen=QUEEN_HANGS).play("e4d5")
    board.advance(600)
    board.press("Flip Camera")
    state = board.advance(1000)
    assert (state["camera"], state["bonk_cam"]) == (FLIPPED, False)
    assert board.play("e8e7")["turn"] == "white"
    board.press("Flip Camera")
    assert board.advance(1000)["camera"] == HOME


def test_a_tap_or_a_key_skips_bonk_cam_and_does_nothing_else(board):
    board.start(fen=QUEEN_HANGS)
    for skip in (lambda: board.page.mouse.click(640, 400), lambda: board.page.keyboard.press("x")):
        board.play("e4d5")
        assert board.advance(500)["bonk_cam"]
        skip()
        state = board.advance()
        assert (state["bonk_cam"], state["camera"]) == (False, HOME)
        assert state["message"]["mood"] != "warning"
        board.press("Undo")


def test_a_moves_dot_can_be_clicked_through_the_piece_in_front(board):
    dot = board.start(fen="4k3/8/8/8/8/8/8/K1BQ4 w").point("d2")
    board.start(fen="4k3/8/8/8/8/8/8/2BQK3 w").page.mouse.click(*dot)
    assert board.advance()["board"]["selected"] == 4
    board.tap("c1")
    board.page.mouse.click(*dot)
    assert board.advance()["log"][0]["san"] == "Bd2"


def test_a_bad_link_is_explained_as_text_and_leaves_the_buttons_and_the_board_working(game):
    game.open(fen="8/8/8/8/8/8/8/8 <img>")
    expect(game.page.locator("#toast")).to_contain_text("w or b, not '<img>'")
    game.advance(6000)
    assert game.press("Dance Party")["dancing"]
    assert game.play("b1c3")["turn"] == "black"
    assert [game.advance(ms)["dancing"] for ms in (6950, 50)] == [True, False]


def test_black_keeps_its_paint_at_the_lowest_quality(board):
    x, y = board.start().point("e8")
    king = picture(board).crop((x - 20, y - 40, x + 20, y))
    assert any(is_near(rgb, "#5b375c", 12) for _, rgb in king.getcolors(1600))
    assert not any(is_near(rgb, "#000000", 4) for _, rgb in king.getcolors(1600))

"""Resets, reloads, other tabs, bad storage and lost WebGL."""

import pytest
from playwright.sync_api import expect

from bonkcade.gambit import Position
from tests.browser.gambit.looks import assert_shows_the_empty_middle
from tests.browser.rigs import BLOCK_STORAGE, LOSE_CONTEXT, NO_AUDIO, NO_WEBGL, wait_for

START = Position.start("goofy").fen()


def test_a_reset_or_a_change_of_side_while_the_bot_thinks_leaves_no_stale_move(game):
    game.open().challenge("Master Gâteau")
    game.tap("e2")
    game.page.mouse.click(*game.point("e4"))
    game.press("Reset Chaos")
    assert game.advance(3000)["fen"] == START
    assert_shows_the_empty_middle(game)
    game.play("e2e4")
    game.press_in_sheet("Let Master Gâteau take over this game", "Black")
    assert len(game.advance(3000)["log"]) == 1
    assert game.play("e7e5")["bot_thinking"]


def test_a_reload_during_bonk_cam_and_the_bots_turn_resumes(game):
    game.open(fen="4k3/8/8/3q4/4P3/8/8/4K3 w", rules="classic").challenge("Gobbles")
    fen = game.play("e4d5")["fen"]
    game.advance(500)
    state = game.reload().state
    assert (state["fen"], state["rules"], state["bonk_cam"]) == (fen, "classic", False)
    assert len(game.wait_for_bot()["log"]) == 2


def test_an_idle_tab_follows_the_played_one_and_can_take_over(visit):
    idle = visit().open()
    played = visit(beside=idle).open()
    played.play("e2e4")
    wait_for(idle, "JSON.parse(render_game_to_text()).turn === 'black'")
    fen = idle.play("e7e5")["fen"]
    assert played.reload().state["fen"] == fen


def test_it_plays_over_plain_http_with_no_storage_and_no_audio_device(visit):
    game = visit(script=f"{BLOCK_STORAGE};{NO_AUDIO}")
    game.site = game.site.replace("127.0.0.1", "phone.test")
    assert not game.open().page.evaluate("isSecureContext")
    expect(game.page.locator("#save-warning")).to_contain_text("storage is blocked")
    assert game.play("e2e4 e7e5")["turn"] == "white"


@pytest.mark.own_page
def test_a_corrupt_save_is_kept_aside(game, site):
    game.page.goto(site)
    game.page.evaluate("localStorage['bonkcade/gambit/game'] = '{broken'")
    assert game.open().state["fen"] == START
    expect(game.page.locator("#toast")).to_contain_text("kept aside")
    assert game.page.evaluate("localStorage['bonkcade/gambit/unreadable/1/game']") == "{broken"


@pytest.mark.own_page
def test_a_lost_webgl_context_comes_back_whether_or_not_the_browser_restores_it(game):
    game.open().advance(6000)
    game.page.evaluate(LOSE_CONTEXT)
    game.play("a2a3")
    game.page.evaluate("plug.restoreContext()")
    wait_for(game, "window.restored")
    game.advance(500)
    assert_shows_the_empty_middle(game)
    game.page.evaluate(LOSE_CONTEXT)
    game.advance(2000)
    assert_shows_the_empty_middle(game)


def test_no_webgl_gives_a_message_and_a_retry(visit):
    game = visit(script=NO_WEBGL)
    game.page.goto(f"{game.site}gambit/?clock=manual&quality=lowest")
    expect(game.page.locator("#loading")).to_contain_text("needs WebGL")
    game.page.evaluate("sessionStorage.fixed = true")
    with game.page.expect_navigation():
        game.button("Try again").click()
    assert game.wait_until_ready().play("e2e4")["turn"] == "black"

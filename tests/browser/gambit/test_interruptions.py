"""Resets, reloads, other tabs, bad storage and lost WebGL."""

from playwright.sync_api import expect

from tests.browser.gambit.looks import assert_shows_the_empty_middle
from tests.browser.rigs import BLOCK_STORAGE, LOSE_CONTEXT, NO_AUDIO, storing, wait_for


def test_a_reload_during_bonk_cam_and_the_bots_turn_resumes(game):
    game.open(fen="4k3/8/8/3q4/4P3/8/8/4K3 w", rules="classic").challenge("Gobbles")
    fen = game.play("e4d5")["fen"]
    game.advance(500)
    state = game.reload().state
    assert (state["fen"], state["rules"], state["bonk_cam"]) == (fen, "classic", False)
    assert len(game.wait_for_bot()["log"]) == 2


def test_a_corrupt_save_is_kept_aside_and_an_idle_tab_follows_the_played_one(visit):
    idle = visit(script=storing("gambit", {"game": "{broken"})).open()
    expect(idle.page.locator("#toast")).to_contain_text("kept aside")
    assert idle.page.evaluate("localStorage['bonkcade/gambit/unreadable/1/game']") == "{broken"
    played = visit(beside=idle).open()
    played.play("e2e4")
    wait_for(idle, "JSON.parse(render_game_to_text()).turn === 'black'")
    fen = idle.play("e7e5")["fen"]
    wait_for(played, f"JSON.parse(render_game_to_text()).fen === '{fen}'")


def test_it_plays_with_no_storage_and_no_audio_device(visit):
    game = visit(script=f"{BLOCK_STORAGE};{NO_AUDIO}").open()
    expect(game.page.locator("#save-warning")).to_contain_text("storage is blocked")
    assert game.play("e2e4 e7e5")["turn"] == "white"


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

"""Restarts, reloads, other tabs, bad storage and failed downloads."""

import pytest
from playwright.sync_api import expect

from bonkcade.checkers import Position
from tests.browser.checkers.looks import board_in_state, board_shown, picture
from tests.browser.rigs import BLOCK_STORAGE, EMPTY_STORAGE, FILL_STORAGE, NO_AUDIO

START = Position.start().fen()
GUEST = "bonkcade/checkers/game/guest"


def test_a_restart_or_a_change_of_side_at_any_moment_leaves_a_clean_board(game):
    game.open().set_level("Hard")
    for after_ms in (0, 100, 700):  # The bot thinks, Red hops, the bot hops.
        game.page.mouse.click(*game.point(11))
        game.page.mouse.click(*game.point(15))
        if after_ms:
            game.advance(after_ms)
        game.press("Restart")
        state = game.advance(3000)
        assert (state["fen"], board_shown(game)) == (START, board_in_state(state)), after_ms
    assert game.tap(9, 13)["turn"] == "black"
    game.challenge("Barty", "Pure", "Black")
    assert [line["side"] for line in game.advance(3000)["log"]] == ["red"]


def test_a_reload_mid_jump_or_in_the_bots_chain_resumes(game):
    game.open(fen="B:W14,22,27,32:B7,9,16,24").tap(9, 18)
    state = game.reload().state
    assert (state["board"]["selected"], state["tokens"]["red"]) == (18, 1)
    game.tap(25)
    assert game.reload().advance(700)["log"][-1]["text"] == "C7×A5"
    assert game.reload().wait_for_bot()["log"][-1]["text"] == "C7×A5×C3×E1"


def test_an_idle_tab_follows_the_played_one_and_never_overwrites_it(visit):
    idle = visit().open()
    played = visit(beside=idle).open()
    played.redeem("please")
    played.tap(11, 15)
    fen = played.wait_for_bot()["fen"]
    idle.page.wait_for_function("fen => JSON.parse(render_game_to_text()).fen === fen", arg=fen)
    assert idle.advance(60_000)["mode"] == "paused"
    state = played.reload().state
    assert (state["fen"], state["tokens"]["red"] >= 100) == (fen, True)
    idle.page.wait_for_function("() => JSON.parse(render_game_to_text()).mode === 'paused'")
    assert idle.tap(state["board"]["pickable"][0])["mode"] == "playing"


def test_blocked_storage_is_reported_and_the_game_plays_with_no_audio_device_either(visit):
    game = visit(script=f"{BLOCK_STORAGE};{NO_AUDIO}").open()
    expect(game.page.locator("#save-warning")).to_contain_text("storage is blocked")
    game.tap(11, 15)
    game.press("Music")
    assert game.wait_for_bot()["turn"] == "red"


@pytest.mark.own_page
def test_full_storage_is_reported_and_saving_resumes_when_there_is_room(game):
    game.open().page.evaluate(FILL_STORAGE)
    game.redeem("please")
    game.tap(11, 15)
    fen = game.wait_for_bot()["fen"]
    expect(game.page.locator("#save-warning")).to_contain_text("storage is full")
    game.page.evaluate(EMPTY_STORAGE)
    game.advance(1000)
    expect(game.page.locator("#save-warning")).to_be_hidden()
    assert game.reload().state["fen"] == fen


@pytest.mark.own_page
def test_a_corrupt_save_is_not_overwritten_until_its_copy_is_safe(game, site):
    corrupt = "{broken" * 500
    game.page.goto(site)
    game.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [GUEST, corrupt])
    game.page.evaluate(FILL_STORAGE)
    game.open()
    expect(game.page.locator("#toast")).to_contain_text("kept aside")
    game.tap(11, 15)
    assert game.page.evaluate("key => localStorage[key]", GUEST) == corrupt
    game.page.evaluate(EMPTY_STORAGE)
    game.wait_for_bot()
    stored = game.page.evaluate("({...localStorage})")
    assert stored["bonkcade/checkers/unreadable/1/game/guest"] == corrupt
    assert "11-15" in stored[GUEST]


@pytest.mark.own_page
def test_a_failed_download_gives_a_message_and_a_retry(game, errors):
    for file in ("*.wasm", "checkers-*.pck", "pyodide.asm.js", "worker-*.js"):
        game.page.context.route(f"**/{file}", lambda route: route.fulfill(status=503))
        game.page.goto(f"{game.site}checkers/?clock=manual")
        expect(game.page.locator("#loading"), file).to_contain_text("couldn't be downloaded")
        game.page.context.unroute_all()
    with game.page.expect_navigation():
        game.button("Try again").click()
    errors.clear()  # The browser logs the failure itself.
    assert game.wait_until_ready().tap(11, 15)["turn"] == "black"


@pytest.mark.own_page
def test_a_lost_canvas_is_painted_again(game):
    game.open().page.evaluate("document.fonts.ready")  # Their arrival repaints it too.
    game.advance()
    before = picture(game)
    game.page.locator("#board").evaluate("board => board.getContext('2d').reset()")
    game.advance()
    assert picture(game) != before
    game.page.locator("#board").dispatch_event("contextrestored")
    game.advance()
    assert picture(game) == before

"""Restarts, reloads, other tabs, bad storage and failed downloads."""

from playwright.sync_api import expect

from bonkcade.checkers import Position
from tests.browser.checkers.looks import board_in_state, board_shown
from tests.browser.rigs import BLOCK_STORAGE, EMPTY_STORAGE, FILL_STORAGE, NO_AUDIO

START = Position.start().fen()
GUEST = "bonkcade/checkers/game/guest"
ASIDE = "bonkcade/checkers/unreadable/1/game/guest"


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
    assert game.advance(700)["log"][-1]["text"] == "C7×A5"
    assert game.reload().wait_for_bot()["log"][-1]["text"] == "C7×A5×C3×E1"


def test_blocked_storage_is_reported_and_the_game_plays_with_no_audio_device_either(visit):
    game = visit(script=f"{BLOCK_STORAGE};{NO_AUDIO}").open()
    expect(game.page.locator("#save-warning")).to_contain_text("storage is blocked")
    game.tap(11, 15)
    game.press("Music")
    assert game.wait_for_bot()["turn"] == "red"


def test_with_storage_full_a_corrupt_save_stays_until_there_is_room_for_its_copy(game, site):
    corrupt = "{broken" * 500
    game.page.goto(f"{site}api/health")
    game.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [GUEST, corrupt])
    game.page.evaluate(FILL_STORAGE)
    game.open()
    expect(game.page.locator("#toast")).to_contain_text("kept aside")
    game.tap(11, 15)
    fen = game.wait_for_bot()["fen"]
    expect(game.page.locator("#save-warning")).to_contain_text("storage is full")
    assert game.page.evaluate("key => localStorage[key]", GUEST) == corrupt
    game.page.evaluate(EMPTY_STORAGE)
    game.advance(1000)
    expect(game.page.locator("#save-warning")).to_be_hidden()
    assert game.page.evaluate(f"localStorage['{ASIDE}']") == corrupt
    assert game.reload().state["fen"] == fen


def test_a_failed_download_gives_a_message_and_a_retry(visit, errors):
    game = visit(cold=True)
    for file in ("*.wasm", "checkers-*.pck", "pyodide.asm.js", "worker-*.js"):
        game.page.context.route(f"**/{file}", lambda route: route.fulfill(status=503))
        game.page.goto(f"{game.site}checkers/?clock=manual")
        expect(game.page.locator("#loading"), file).to_contain_text("couldn't be downloaded")
        game.page.context.unroute_all()
    with game.page.expect_navigation():
        game.button("Try again").click()
    errors.clear()  # The browser logs the failure itself.
    assert game.wait_until_ready().tap(11, 15)["turn"] == "black"

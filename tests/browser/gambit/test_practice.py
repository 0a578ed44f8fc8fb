import pytest
from playwright.sync_api import expect

from tests.browser.rigs import SIZES, assert_all_fit, axe_violations

SCHOLARS_MATE = (
    '[FEN "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"] 3... Nf6 4. Qxf7#'
)


def test_a_lesson_is_played_through_a_reload_and_the_game_waits(visit):
    game = visit((390, 844)).open()
    own = game.play("e2e4")["fen"]
    game.practise("Bonk School", "Checkmate")
    game.advance(1000)
    game.play("a1a2")
    expect(game.page.locator("#practice-text")).to_have_text("Not that one.")
    game.advance(1100)
    assert game.advance(600)["board"]["arrow"] == [0, 56]
    assert game.play("a1a8")["panel"]["phase"] == "solved"
    game.press("Next")
    game.reload()
    expect(game.page.locator("#practice-tally")).to_have_text("2 of 3")
    expect(game.page.locator("#practice")).to_be_focused()
    game.advance(1000)
    assert axe_violations(game) == []
    for size in [*SIZES, (640, 360)]:
        game.resize(size)
        assert_all_fit(game, ["#message", "#frame", "#practice"], size)
    assert game.press("Done")["fen"] == own


@pytest.mark.verdicts
def test_a_mistake_is_shown_tried_again_and_celebrated(game):
    game.open().press_in_sheet("Study")
    game.page.get_by_role("textbox", name="Moves or a FEN").fill(SCHOLARS_MATE)
    game.press("Open")
    game.press("Next mistake")
    expect(game.page.locator("#review-badge")).to_have_text("3… Nf6 · Blunder")
    game.press("Show why")
    game.page.keyboard.press("ArrowRight")
    assert game.advance(1200)["log"][-1]["san"] == "Qxf7#"
    game.press("Back to the game")
    game.press("Try again")
    game.advance(1500)
    assert game.play("g7g6")["fireworks"]
    assert game.press("Back to review")["panel"]["index"] == 0
    game.press("Done")

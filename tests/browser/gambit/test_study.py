from playwright.sync_api import expect

from tests.browser.rigs import SIZES, assert_all_fit, axe_violations

DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_finished_dropped_and_pasted_games_are_reviewed(game):
    game.open(rules="classic").play("f2f3 e7e5 g2g4 d8h4")
    game.press("Review")
    game.press("2. g4??")
    expect(game.page.locator("#message")).to_contain_text("lets Black force mate with Qh4#")
    game.advance(500)
    assert axe_violations(game) == []
    for size in [*SIZES, (640, 360)]:
        game.resize(size)
        assert_all_fit(game, ["#message", "#frame", "#review"], size)
    game.press("Show why")
    game.page.keyboard.press("ArrowRight")
    assert game.advance(500)["outcome"]["winner"] == "black"
    game.press("Better")
    game.page.locator("#line button").nth(1).click()
    line = game.advance(500)["panel"]["line"]
    assert (line["is_better"], line["step"], axe_violations(game)) == (True, 2, [])
    for size in ((640, 360), (360, 640)):
        game.resize(size)
        assert_all_fit(game, ["#message", "#frame", "#review"], size)
    game.page.keyboard.press("Escape")
    assert len(game.advance()["log"]) == 2
    game.resize((390, 844))
    expect(game.reload().page.locator("#review-result")).to_have_text("0–1 · Black won")
    with game.page.expect_download() as saving:
        game.button("Export").click()
    assert "2. g4 Qh4# 0-1" in saving.value.path().read_text("utf-8")
    game.resize((1280, 720))

    game.page.evaluate(DROP, "Nf3 Nf6 Ng1 Ng8 " * 200)
    game.page.get_by_role("button", name="Stop analysis").click()
    assert game.advance()["panel"]["percent"] < 100
    assert game.press("Done")["mode"] == "game_over"

    game.press_in_sheet("Study")
    game.page.get_by_role("textbox", name="Moves or a FEN").fill("k7/8/8/8/8/8/8/KR6 b")
    game.press("Open")
    game.press("Play on")
    assert game.play("a8a7")["bot_thinking"]
    for size in [*SIZES[:3], (640, 360), SIZES[-3]]:
        game.resize(size)
        assert_all_fit(game, ["#message", "#frame", "#try-out", "#tools"], size)
    assert game.press("Done")["outcome"]["winner"] == "black"

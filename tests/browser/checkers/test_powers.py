from playwright.sync_api import expect

from tests.browser.checkers.looks import colour, picture, side_shown, strongest

POWERS = ("hint", "freeze", "pop", "extra_turn", "shift")


def test_powers_light_up_as_tokens_allow_and_each_shows_what_it_does(game):
    game.open().use("pop")
    expect(game.page.locator("#toast")).to_have_text("You need 5 more tokens for that.")
    game.advance(90_000)
    assert [game.power(power).is_enabled() for power in POWERS] == [True, True, False, False, False]
    game.redeem("please")

    origin, target = game.use("hint")["board"]["hint"]
    assert strongest(colour(game, target)) == strongest(colour(game, origin, 0.45, 0.45)) == "blue"
    expect(game.page.locator("#labels")).to_contain_text("2 Hint")

    game.use("pop")
    game.page.keyboard.press("Escape")
    assert game.tap(22)["tokens"]["red"] == 101
    game.use("pop")
    game.tap(22)
    state = game.advance(1000)
    assert (state["tokens"]["red"], state["turn"], side_shown(game, 22)) == (96, "red", None)
    expect(game.power("pop")).to_be_disabled()

    game.use("shift")
    assert [to["square"] for to in game.tap(23)["board"]["destinations"]] == [18, 19]
    game.tap(18)
    state = game.advance(1000)
    assert (state["tokens"]["red"], state["turn"], side_shown(game, 18)) == (88, "red", "black")

    for power, move, news in (
        ("freeze", (12, 16), "frozen"),
        ("extra_turn", (8, 12), "Extra Turn!"),
    ):
        game.use(power)
        expect(game.power(power)).to_have_attribute("aria-pressed", "true")
        game.tap(*move)
        assert game.advance(1500)["turn"] == "red"
        expect(game.page.locator("#toast")).to_contain_text(news)
        expect(game.power(power)).to_have_attribute("aria-pressed", "false")


def test_the_bot_announces_its_power(game):
    game.open(fen="B:W21:B10,13").set_level("Hard")
    game.advance(90_000)
    game.tap(10, 15)
    game.advance(1000)
    expect(game.page.locator("#banner")).to_contain_text("Bot Freeze!")


def test_an_unknown_code_shakes_the_form_and_a_known_one_locks_it_for_a_minute(game):
    form = game.open(fen="B:W:B1").page.locator("#codes")  # Over, so no playtime token is earned.
    still = form.bounding_box()["x"]
    game.redeem("gimme")
    game.advance(60)
    assert form.bounding_box()["x"] < still - 3
    expect(form.locator("output")).to_have_text("Code not found.")
    game.redeem(" CROWN ")
    expect(game.page.locator("#toast")).to_contain_text("+50")
    game.advance(20_000)
    expect(game.reload().button("40s")).to_be_disabled()
    expect(game.page.get_by_role("textbox", name="Code")).to_be_disabled()
    game.advance(40_000)
    game.redeem("please")
    game.advance(3000)
    expect(game.page.locator("#seat-red .bank-count")).to_have_text("150")


def test_a_lost_canvas_is_painted_again_and_each_mod_changes_the_picture(game):
    def mod(code):
        game.redeem(code)
        game.advance(60_000)

    game.open().page.evaluate("document.fonts.ready")  # Their arrival repaints the board.
    game.advance()
    plain = picture(game)
    game.page.locator("#board").evaluate("board => board.getContext('2d').reset()")
    game.advance()
    assert picture(game) != plain
    game.page.locator("#board").dispatch_event("contextrestored")
    game.advance()
    assert picture(game) == plain

    mod("slime")
    assert strongest(colour(game, 14)) == "green"
    mod("spooky")
    assert strongest(colour(game, 13, -0.4, 0.4)) == "blue"
    mod("clean")
    assert picture(game) == plain
    mod("tiny")
    assert (side_shown(game, 10, 0.1, 0.08), side_shown(game, 10, 0.3, 0.08)) == ("red", None)
    mod("giant")
    assert side_shown(game, 10, 0.4, 0.08) == "red"
    mod("wobble")
    before = picture(game)
    game.advance(200)
    assert picture(game) != before

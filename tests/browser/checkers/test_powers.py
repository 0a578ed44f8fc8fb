import pytest
from playwright.sync_api import expect

from tests.browser.checkers.looks import colour, picture, side_shown, strongest

POWERS = ("hint", "freeze", "pop", "extra_turn", "shift")


@pytest.fixture
def rich(game):
    game.open().redeem("please")
    return game


def test_powers_light_up_as_tokens_allow(game):
    game.open().use("pop")
    expect(game.page.locator("#toast")).to_have_text("You need 5 more tokens for that.")
    game.advance(90_000)
    assert [game.power(power).is_enabled() for power in POWERS] == [True, True, False, False, False]


def test_hint_draws_a_blue_arrow_and_forfeits_the_reward(rich):
    origin, target = rich.use("hint")["board"]["hint"]
    assert strongest(colour(rich, target)) == strongest(colour(rich, origin, 0.45, 0.45)) == "blue"
    expect(rich.page.locator("#labels")).to_contain_text("2 Hint")
    assert rich.tap(origin, target)["tokens"]["red"] == 98


def test_freeze_and_extra_turn_each_give_red_a_second_move(rich):
    for power, news in (("freeze", "frozen"), ("extra_turn", "Extra Turn!")):
        rich.use(power)
        expect(rich.power(power)).to_have_attribute("aria-pressed", "true")
        rich.tap(11, 15)
        assert len(rich.advance(1500)["log"]) == 2
        expect(rich.page.locator("#toast")).to_contain_text(news)
        expect(rich.power(power)).to_have_attribute("aria-pressed", "false")
        assert rich.tap(9, 13)["turn"] == "black"
        rich.press("Restart")


def test_pop_can_be_cancelled_or_removes_a_piece_and_shift_moves_one(rich):
    rich.use("pop")
    rich.page.keyboard.press("Escape")
    assert rich.tap(22)["tokens"]["red"] == 100
    rich.use("pop")
    rich.tap(22)
    state = rich.advance(1000)
    assert (state["tokens"]["red"], state["turn"], side_shown(rich, 22)) == (95, "red", None)
    expect(rich.power("pop")).to_be_disabled()

    rich.use("shift")
    assert [to["square"] for to in rich.tap(23)["board"]["destinations"]] == [18, 19]
    rich.tap(18)
    state = rich.advance(1000)
    assert (state["tokens"]["red"], state["turn"], side_shown(rich, 18)) == (87, "red", "black")


@pytest.mark.parametrize(
    ("fen", "move", "title"),
    [
        ("B:W29,30,31,32:B1,2,K4", (1, 5), "Bot Pop!"),
        ("B:W29,30,31,32:B1-7", (5, 9), "Bot Extra Turn!"),
        ("B:W21:B10,13", (10, 15), "Bot Freeze!"),
    ],
)
def test_the_bot_announces_its_powers(game, fen, move, title):
    game.open(fen=fen).set_level("Hard")
    game.advance(30_000 * (3 if "Freeze" in title else 7))
    game.tap(*move)
    state = game.advance(1000)
    expect(game.page.locator("#banner")).to_contain_text(title)
    assert state["tokens"]["black"] <= 2


def test_each_token_code_pays_and_locks_the_form_for_a_minute(game):
    game.open(fen="B:W:B1")  # Over, so that no playtime token blurs the count.
    total = 0
    codes = {"please": 100, " CROWN ": 50, "Jump": 25, "double": 75, "pop": 30, "kingme": 120}
    for code, amount in codes.items():
        total += amount
        assert game.redeem(code)["tokens"]["red"] == total
        expect(game.page.locator("#toast")).to_contain_text(f"+{amount}")
        game.advance(59_000)
        expect(game.button("1s")).to_be_disabled()
        expect(game.page.get_by_role("textbox", name="Code")).to_be_disabled()
        game.advance(1000)
    expect(game.page.locator("#seat-red .bank-count")).to_have_text("400")


def test_an_unknown_code_shakes_the_form_and_a_known_ones_cooldown_survives_a_reload(game):
    form = game.open().page.locator("#codes")
    still = form.bounding_box()["x"]
    game.redeem("gimme")
    game.advance(60)
    assert form.bounding_box()["x"] < still - 3
    expect(form.locator("output")).to_have_text("Code not found.")
    expect(game.button("Redeem")).to_be_enabled()
    game.redeem("please")
    game.advance(20_000)
    expect(game.reload().button("40s")).to_be_disabled()


def test_each_mod_changes_the_picture_and_clean_restores_it(game):
    def mod(code):
        game.redeem(code)
        game.advance(60_000)

    plain = picture(game.open())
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

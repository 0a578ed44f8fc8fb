"""Screens of every size, keyboards, screen readers and reduced motion."""

from playwright.sync_api import expect

from tests.browser.gym.test_play import GAMEPAD
from tests.browser.rigs import EITHER_WAY_UP, assert_all_fit, axe_violations

IN_PLAY = ["#tally", "#standing", "#corner", "#stick", "#flex"]


def each_size(game):
    for size in EITHER_WAY_UP:
        game.resize(size)
        yield size


def test_the_whole_arena_and_every_card_show_on_every_screen_either_way_up(visit):
    game = visit(touch=True).open()
    game.advance(2000)
    for size in each_size(game):
        assert_all_fit(game, ["#title", "#corner"], size)
    game.key("Enter")
    game.advance(1000)
    for size in each_size(game):
        boxes = assert_all_fit(game, IN_PLAY, size)
        weight = game.state["weights"][0]
        x, floor = weight["screen"]
        unit = (x - size[0] / 2) / weight["x"]
        assert 9.9 * unit < size[0] / 2, size
        for part in IN_PLAY[2:]:
            assert floor < boxes[part]["y"], (size, part)
    game.give_up()
    game.advance(1000)
    for size in each_size(game):
        assert_all_fit(game, ["#results", "#corner"], size)


def test_overlays_keep_inside_a_host_pages_insets(visit):
    game = visit((390, 844), touch=True).open(insets="75,10,40,20")

    def assert_inside(*parts):
        game.advance(1000)
        for part in parts:
            x, y, width, height = game.page.locator(part).bounding_box().values()
            assert (x >= 20, y >= 75, x + width <= 380, y + height <= 804) == (True,) * 4, part

    assert_inside("#title")
    game.key("Enter")
    assert_inside(*IN_PLAY)
    game.give_up()
    assert_inside("#results")
    game.resize((640, 360))
    expect(game.button("Share")).to_be_in_viewport(ratio=1)


def test_reduced_motion_takes_out_the_shake_and_the_flash(visit):
    game = visit((640, 360)).open()
    for jolted in (True, False):
        game.key("Enter")
        away = "ArrowLeft" if game.advance(1000)["weights"][0]["x"] > 0 else "ArrowRight"
        state = game.hold(away, 2500)
        while state["lives"] == 3:
            state = game.advance(100)
        assert (state["camera"][:2] != [0, 6]) == jolted
        assert game.page.locator("#flash").is_visible() == jolted
        game.key("p")
        game.choose("Settings")
        for button in ("Reduce motion", "Close", "Restart"):
            game.press(button)


def test_the_keyboard_reaches_every_card_which_is_spoken_and_passes_axe(game):
    game.open().advance(2000)
    assert axe_violations(game) == []
    for name in ("Menu", "Settings"):
        game.button(name).press("Enter")
        game.advance(500)
        assert axe_violations(game) == []
    game.key("Escape")
    expect(game.button("Menu")).to_be_focused()
    game.key("Enter")
    game.button("Daily run").press("Space")
    assert game.advance(500)["day"]
    game.key("p")
    game.advance(500)
    assert axe_violations(game) == []
    game.key("Enter")
    score = game.give_up()["score"]
    game.advance(1500)
    expect(game.page.get_by_role("log")).to_contain_text(f"Game Over Chad Score {score}.")
    assert axe_violations(game) == []


def test_a_first_visit_on_a_phone_has_five_controls_and_one_tap_leads_to_a_catch(visit):
    game = visit((390, 844), touch=True).open(mode=None)
    controls = game.page.locator("a:visible, button:visible, #stick:visible")
    expect(controls).to_have_count(5)
    game.button("The Gauntlet").tap()
    game.advance(1000)
    expect(controls).to_have_count(4)
    expect(game.page.locator("#tip p:visible")).to_have_text("Drag to move")
    while not (state := game.advance(500))["combo"]:
        assert (state["lives"], state["tick"] < 600) == (3, True)


def test_an_open_dialog_takes_the_keys_and_the_gamepad_wherever_the_focus_is(visit):
    game = visit(script=GAMEPAD).open()
    game.choose("Settings")
    game.page.evaluate("document.activeElement.blur()")
    for key in ("ArrowLeft", "Space", "Enter", "p", "m"):
        assert game.key(key)["mode"] == "idle", key
    game.page.evaluate("pad.axes[0] = 1; for (const each of pad.buttons) each.pressed = true")
    game.advance()
    assert game.advance()["mode"] == "idle"
    game.page.evaluate("pad.axes[0] = 0; pad.buttons[14].pressed = pad.buttons[15].pressed = false")
    game.key("Escape")
    assert game.advance()["mode"] == "idle"
    expect(game.button("Mute")).to_have_attribute("aria-pressed", "false")

    game.key("ArrowLeft")
    expect(game.page.locator("#tip p:visible")).to_have_text("← → to move")
    game.page.evaluate("location.hash = 'r2-damaged'")
    expect(game.page.locator("#share")).to_be_visible()
    game.advance(100)
    assert game.advance()["mode"] == "paused"

"""Screens of every size, keyboards, screen readers and reduced motion."""

from playwright.sync_api import expect

from tests.browser.rigs import EITHER_WAY_UP, assert_all_fit, serious_violations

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
    expect(game.button("Download")).to_be_in_viewport(ratio=1)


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
        for button in ("Settings", "Reduce motion", "Close", "Restart"):
            game.press(button)


def test_the_keyboard_reaches_every_card_which_is_spoken_and_passes_axe(game):
    game.open().advance(2000)
    assert serious_violations(game) == []
    game.button("Settings").press("Enter")
    game.advance(500)
    assert serious_violations(game) == []
    game.key("Escape")
    game.button("Daily run").press("Space")
    assert game.advance(500)["day"]
    game.key("p")
    game.advance(500)
    assert serious_violations(game) == []
    game.key("Enter")
    score = game.give_up()["score"]
    game.advance(1500)
    expect(game.page.get_by_role("log")).to_contain_text(f"Game Over Chad Score {score}.")
    assert serious_violations(game) == []

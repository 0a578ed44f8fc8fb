"""Screens of every size, fingers, keyboards and screen readers."""

from playwright.sync_api import expect

from tests.browser.rigs import EITHER_WAY_UP, assert_all_fit, axe_violations, overlap, touch

PLAY_AREA = ["#table", "#status", "#seat-red", "#seat-black .actor", "#powers", "#top"]


def test_the_play_area_fits_every_screen_either_way_up(game):
    game.open().use("pop")  # Refused, so that the toast shows.
    game.advance(500)
    for size in EITHER_WAY_UP:
        game.resize(size)
        game.advance()
        boxes = assert_all_fit(game, PLAY_AREA, size)
        toast = game.page.locator("#toast").bounding_box()
        assert [part for part in boxes if overlap(boxes[part], toast)] in ([], ["#status"]), size


def test_a_drifting_tap_is_a_tap_and_a_drag_never_scrolls(visit):
    game = visit((360, 640), touch=True).open()
    (x, y), (to_x, to_y) = game.point(11), game.point(15)
    state = touch(game, (x + 19, y - 19), (x + 23, y - 23))  # Into the next dark square.
    assert (state["board"]["selected"], state["turn"]) == (11, "red")
    touch(game, *((game.point(13)[0], y - step) for step in range(44, 220, 20)))
    state = touch(game, (x, y), ((x + to_x) / 2, (y + to_y) / 2), (to_x, to_y))
    assert (state["turn"], game.page.evaluate("scrollY")) == ("black", 0)


def test_the_keyboard_alone_plays_moves_are_spoken_and_axe_finds_nothing(game):
    keys = game.open().page.keyboard

    def tab_to(selector):
        for _ in range(30):
            keys.press("Tab")
            if game.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        raise AssertionError(f"Tab never reached {selector}")

    tab_to("[name=code]")
    keys.type("jump\n")
    game.advance()
    tab_to("#powers [data-power=pop]")
    for key in ("Space", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"):
        keys.press(key)
    assert game.advance()["log"][0]["text"] == "Pop B6"
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        keys.press(key)
    expect(game.page.locator(":focus")).to_have_attribute("aria-label", "C3, red man, selected")
    for key in ("ArrowUp", "ArrowRight", "Space"):
        keys.press(key)
    game.advance(2000)
    expect(game.page.get_by_role("log")).to_contain_text("Red moves C3 to D4.")
    expect(game.page.get_by_role("log")).to_contain_text("Black moves")
    assert axe_violations(game) == []
    for dialog in ("Play", "Account", "Menu"):
        game.press(dialog)
        game.advance(500)
        assert axe_violations(game, "dialog[open]") == [], dialog
        keys.press("Escape")


def test_reduced_motion_removes_shakes_and_particles(game):
    game.page.emulate_media(reduced_motion="reduce")
    game.open().redeem("nope")
    game.redeem("please")
    game.advance(100)
    assert game.page.evaluate("document.getAnimations().filter((a) => a.animationName).length") == 0
    expect(game.page.locator("#sky")).to_be_hidden()
    expect(game.page.locator("#labels")).to_contain_text("+100 secret code")

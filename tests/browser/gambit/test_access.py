"""Screens of every size, fingers, keyboards and screen readers."""

from playwright.sync_api import expect

from tests.browser.rigs import EITHER_WAY_UP, assert_all_fit, axe_violations, touch

PARTS = ["#title", "#turn", "#message", "#frame", "#seat", "#tools"]
COVERED = """targets => Object.entries(targets)
    .filter(([, [x, y]]) => document.elementFromPoint(x, y)?.tagName !== "CANVAS")"""
QUEEN_HANGS = "4k3/8/8/3q4/4P3/8/8/4K3 w"


def test_the_whole_board_shows_on_every_screen_either_way_up(game):
    game.open().challenge("Duchess Meringue")
    game.play("d1d5")  # Refused, with a long message.
    game.advance(500)
    for size in [*EITHER_WAY_UP, (320, 568), (568, 280)]:
        game.resize(size)
        targets = game.state["targets"]
        frame = assert_all_fit(game, PARTS, size)["#frame"]
        for x, y in targets.values():
            assert 0 < x - frame["x"] < frame["width"], size
            assert 0 < y - frame["y"] < frame["height"], size
        assert game.page.evaluate(COVERED, targets) == [], size
    game.resize((360, 640))
    game.page.locator("#view-switch").click()
    targets = game.advance(1000)["targets"]
    assert (targets["h4"][0] - targets["a4"][0]) / 7 >= 44


def test_every_target_picks_its_own_square_and_the_camera_stays_above_the_plate(game):
    game.open()
    for rank, move in ((range(16), "a2a3"), (range(48, 64), "a7a6")):
        for square in rank:
            assert (
                game.tap(f"{'abcdefgh'[square % 8]}{square // 8 + 1}")["board"]["selected"]
                == square
            )
        game.play(move)

    mouse = game.page.mouse
    mouse.move(640, 600)
    mouse.down()
    mouse.move(640, 100, steps=4)
    mouse.up()
    for turn, distance in ((-9000, 8), (9000, 20)):
        mouse.wheel(0, turn)
        game.advance(2000)
        x, y, z = game.advance(2000)["camera"]
        assert (y > 1, round((x * x + y * y + z * z) ** 0.5)) == (True, distance)


def test_a_drifting_tap_is_a_tap_and_letting_go_of_a_drag_is_not(visit):
    game = visit((360, 640), touch=True).open()
    camera, (x, y) = game.state["camera"], game.point("e2")
    touch(game, (x, y), (x + 6, y))
    state = game.advance(500)
    assert (state["board"]["selected"], state["camera"]) == (12, camera)
    x, y = game.point("e4")
    touch(game, *((x + step, y) for step in (0, 15, 30, 45, 20, 3)), (x, y - 40))
    state = game.advance(500)
    assert (state["turn"], state["camera"] != camera) == ("white", True)
    assert game.page.evaluate("scrollY") == 0


def test_the_keyboard_alone_plays_from_both_sides_and_moves_are_spoken(game):
    keys = game.open().page.keyboard
    for key in ("ArrowUp", "Enter"):
        keys.press(key)
    expect(game.page.locator(":focus")).to_have_attribute("aria-label", "e2, white pawn, selected")
    for key in ("ArrowUp", "ArrowUp", "Space"):
        keys.press(key)
    expect(game.page.get_by_role("log")).to_contain_text("White pawn hops to e4.")
    game.button("Flip Camera").press("Enter")
    game.advance(1000)
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowUp", "Enter"):
        keys.press(key)
    assert game.advance()["log"][-1]["san"] == "d6"


def test_reduced_motion_takes_the_swoop_and_the_shake_out_of_bonk_cam(game):
    game.open(fen=QUEEN_HANGS)
    for cameras in (4, 1):
        game.play("e4d5")
        assert len({tuple(game.advance(ms)["camera"]) for ms in (100, 780, 15, 15)}) == cameras
        game.advance(2000)
        game.press("Undo")
        game.press("Menu")
        game.press("Reduce motion")
        game.press("Close")


def test_axe_finds_nothing(game):
    game.open(fen="8/1P5k/8/8/8/8/8/K7 b", rules="classic").play("h7h6")
    game.press_in_sheet("Let Crumb take over this game")
    game.advance(500)
    assert axe_violations(game) == []
    for show_dialog in (
        lambda: game.press("Play"),
        lambda: game.press("Menu"),
        lambda: game.play("b7b8"),
    ):
        show_dialog()
        game.advance(500)
        assert axe_violations(game, "dialog[open]") == []
        game.page.keyboard.press("Escape")

"""The flat board: moves, marks, arrows, when it is chosen, and a device with no WebGL."""

import pytest
from playwright.sync_api import expect

from tests.browser.gambit.looks import assert_shows_the_empty_middle, is_near
from tests.browser.gambit.phone import Phone
from tests.browser.rigs import NO_WEBGL, picture

PHONE = (390, 844)
QUEEN_HANGS = "4k3/8/8/3q4/4P3/8/8/4K3 w"
WHITE, BLACK = "#fff4cf", "#5b375c"
COUNT_PAINTING = """
    window.painting = { flat: 0, webgl: 0 };
    const count = (name, { prototype }, call) => {
        const real = prototype[call];
        prototype[call] = function (...given) { painting[name]++; return real.apply(this, given); };
    };
    count("flat", CanvasRenderingContext2D, "clearRect");
    count("webgl", WebGL2RenderingContext, "useProgram");
"""


@pytest.fixture(scope="module")
def _flat(profiles, server):
    with profiles.warm(touch=True) as profile:
        game = Phone(profile.new_tab(), server.site)
        game.page.add_init_script(NO_WEBGL)
        game.resize(PHONE)
        game.open().advance(5000)  # The opening dance.
        yield game


@pytest.fixture
def flat(_flat, errors):
    """A phone with no WebGL."""
    return _flat


def moves(state):
    return [line["san"] for line in state["log"]]


def squares_showing(game, colour):
    """Those with a patch of this colour."""
    shown, offsets = picture(game), range(-18, 19, 2)

    def patch(x, y):
        pixels = (shown.getpixel((x + right, y + down)) for right in offsets for down in offsets)
        return sum(is_near(pixel, colour, 8) for pixel in pixels)

    return {name for name, point in game.state["targets"].items() if patch(*point) >= 8}


def drag_mouse(game, move, button):
    mouse = game.page.mouse
    mouse.move(*game.point(move[:2]))
    mouse.down(button=button)
    mouse.move(*game.point(move[2:]), steps=3)
    mouse.up(button=button)
    return game.advance()


def switch(game):
    game.page.locator("#view-switch").press("Enter")
    return game.advance()


def test_with_no_webgl_it_is_the_only_board_and_fits_the_frame_at_any_size(flat):
    assert flat.start().state["view"] == "flat"
    expect(flat.page.locator("#view-switch")).to_have_count(0)
    for size in ((320, 568), (844, 390), (1280, 720), PHONE):
        flat.resize(size)
        targets, frame = flat.advance()["targets"], flat.page.locator("#frame").bounding_box()
        (left, top), (right, bottom) = targets["a8"], targets["h1"]
        assert 0.97 < (right - left) * 8 / 7 / min(frame["width"], frame["height"]) <= 1
        assert (top + bottom) / 2 == pytest.approx(frame["y"] + frame["height"] / 2, abs=1)
    assert_shows_the_empty_middle(flat)


def test_castling_en_passant_and_promotion_leave_each_piece_on_its_square(flat):
    flat.start("6k1/1P1p4/8/4P3/8/8/8/4K2R w K", "classic").play("e1g1 d7d5 e5d6")
    flat.advance(10_000)
    flat.play("g8g7")
    flat.carry(flat.point("b7"), flat.point("b8"))
    flat.let_go()
    flat.advance(500)
    assert moves(flat.press("Rook")) == ["O-O", "d5", "exd6", "Kg7", "b8=R"]
    flat.advance(2000)
    assert squares_showing(flat, WHITE) == {"g1", "f1", "d6", "b8"}
    assert squares_showing(flat, BLACK) == {"g7"}


def test_a_move_slides_and_the_marks_show_what_can_be_played(flat):
    flat.start("4k3/8/8/p7/8/8/8/R3K3 w").tap("a1")
    assert squares_showing(flat, "#ffee66") == {"a2", "a3", "a4", "b1", "c1", "d1"}
    flat.tap("a4")
    flat.advance(120)
    assert squares_showing(flat, WHITE) & {"a1", "a2", "a3", "a4"} in ({"a2"}, {"a3"}, {"a2", "a3"})
    flat.play("e8e7 a4e4")
    flat.advance(1000)
    assert squares_showing(flat, "#ff2d4d") == {"e7"}


def test_flip_camera_turns_the_board_round(flat):
    before = flat.start().state["targets"]
    flat.press_in_menu("Flip Camera")
    assert flat.advance(1000)["targets"]["a1"] == before["h8"]
    assert moves(flat.play("e2e4")) == ["e4"]
    flat.press_in_menu("Flip Camera")


def test_the_right_button_draws_and_rubs_out_and_a_tap_or_a_move_clears(flat):
    flat.start()
    for move in ("e2e4", "g1f3", "d5d5", "e2e4"):
        state = drag_mouse(flat, move, "right")
    assert (state["arrows"], moves(state)) == (["g1f3", "d5d5"], [])
    assert "g2" in squares_showing(flat, "#ff9424")
    assert flat.tap("e2")["arrows"] == []
    drag_mouse(flat, "a7a5", "right")
    state = drag_mouse(flat, "e2e4", "left")
    assert (state["arrows"], moves(state)) == ([], ["e4"])


def test_a_finger_draws_from_a_square_that_it_cant_pick_up_and_a_drifting_tap_moves(flat):
    flat.start().dab(flat.point("e2"))
    flat.carry(flat.point("b8"), flat.point("c6"))
    state = flat.let_go()
    assert (state["arrows"], state["board"]["selected"]) == (["b8c6"], 12)
    (x, y), (next_x, _) = flat.point("e4"), flat.point("f4")
    flat.carry((x + 0.3 * (next_x - x), y), (x + 0.8 * (next_x - x), y))
    state = flat.let_go()
    assert (state["arrows"], moves(state)) == ([], ["e4"])


def test_a_second_finger_draws_from_the_players_own_piece(flat):
    resting = flat.start().point("a5")
    flat.fingers("Start", resting)
    flat.fingers("Start", resting, flat.point("e2"))
    flat.fingers("Move", resting, flat.point("e4"))
    flat.page.evaluate("new Promise(requestAnimationFrame)")
    state = flat.let_go()
    assert (state["arrows"], moves(state), state["message"]["mood"]) == (["e2e4"], [], "plain")


def test_bonk_cam_runs_its_time_or_is_skipped_and_leaves_the_right_picture(flat):
    for end in (lambda: flat.advance(1400), lambda: flat.dab(flat.point("a1"))):
        flat.start(QUEEN_HANGS).play("e4d5")
        assert flat.advance(500)["bonk_cam"]
        assert not end()["bonk_cam"]
        flat.advance(10_000)
        assert squares_showing(flat, WHITE) == {"d5", "e1"}
        assert squares_showing(flat, BLACK) == {"e8"}


def test_it_is_remembered_keeps_the_way_round_and_paints_nothing_while_still(visit):
    game = visit(script=COUNT_PAINTING).open()
    game.play("e2e4")
    game.press("Flip Camera")
    state = switch(game)
    assert (state["view"], state["targets"]["a1"] > state["targets"]["h1"]) == ("flat", True)
    expect(game.page.locator("#view-switch")).to_have_text("3D board")
    game.reload().play("e7e5")
    game.advance(10_000)
    painted = game.page.evaluate("painting")
    assert game.advance(1000)["view"] == "flat"
    assert game.page.evaluate("painting") == {"flat": painted["flat"], "webgl": 0}
    assert switch(game)["view"] == "3d"
    assert moves(game.play("g1f3")) == ["e4", "e5", "Nf3"]


def test_a_phone_reviews_flat_until_told_otherwise_and_still_plays_in_3d(visit):
    game = visit(PHONE).open(fen="k7/8/8/8/8/8/8/R6K w")
    game.play("a1a8")
    assert game.advance(4000)["view"] == "3d"
    assert game.press("Review")["view"] == "flat"
    assert [switch(game)["view"] for _ in range(2)] == ["3d", "flat"]
    assert game.press("Done")["view"] == "3d"
    game.resize((1280, 720))
    assert game.press("Review")["view"] == "3d"

"""Near misses, drags and double taps, with real clicks and touches."""

import pytest
from playwright.sync_api import expect

from tests.browser.gambit.looks import is_near
from tests.browser.gambit.phone import Phone
from tests.browser.rigs import picture

QUEEN_HANGS = "4k3/8/8/3q4/4P3/8/8/4K3 w"
# Every kind of piece can take something that is sure to get BONK CAM.
BRAWL = "k7/8/1r1qr2q/P1B1R2K~/8/1r1q1r2/3Q1K2/N7 w"


@pytest.fixture(scope="module")
def _phone(profiles, server):
    with profiles.warm(touch=True) as profile:
        game = Phone(profile.new_tab(), server.site)
        game.resize((390, 844))
        game.open().advance(5000)  # The opening dance.
        yield game


@pytest.fixture
def phone(_phone, errors):
    return _phone


def moves(state):
    return [line["san"] for line in state["log"]]


def shows_a_white_piece(game, square):
    shown, (x, y) = picture(game), game.point(square)
    around = [(x + right, y + down) for right in range(-12, 13) for down in range(-12, 13)]
    return sum(is_near(shown.getpixel(point), "#fff4cf", 30) for point in around) > 40


def test_a_phone_starts_square_on_either_way_up(phone):
    phone.start()
    for size in ((844, 390), (390, 844)):
        phone.resize(size)
        targets = phone.advance()["targets"]
        assert targets["a4"][1] == targets["h4"][1]
    assert (targets["h3"][0] - targets["a3"][0]) / 7 >= 42


def test_a_near_miss_is_snapped_and_an_illegal_move_is_still_mocked(phone):
    phone.start().dab(phone.point("g1"))
    state = phone.dab(phone.point("g3"))
    assert (moves(state), state["message"]["mood"]) == ([], "warning")
    (left, y), (right, _) = phone.point("f3"), phone.point("g3")
    assert moves(phone.dab((left + 0.53 * (right - left), y))) == ["Nf3"]


def test_a_captures_red_arrow_can_be_tapped(phone):
    phone.start(QUEEN_HANGS).dab(phone.point("e4"))
    shown, (x, y) = picture(phone), phone.point("d5")
    above = [(x + right, y - up) for right in range(-40, 40) for up in range(8, 60)]
    arrow = [point for point in above if is_near(shown.getpixel(point), "#ff3b3b", 6)]
    assert moves(phone.dab(arrow[len(arrow) // 2])) == ["exd5"]


def test_a_dragged_piece_follows_the_finger_and_stays_where_it_is_dropped(phone):
    camera = phone.start().state["camera"]
    state = phone.carry(phone.point("e2"), phone.point("e4"))
    assert (state["board"]["selected"], shows_a_white_piece(phone, "e2")) == (12, False)
    state = phone.let_go()
    assert (moves(state), state["camera"]) == (["e4"], camera)
    assert not shows_a_white_piece(phone, "e2")


def test_a_drop_at_home_or_off_the_board_is_harmless_and_an_illegal_one_is_mocked(phone):
    x, y = phone.start().point("e2")
    for end, mood in (
        ((x, y - 14), "plain"),
        ((x, y + 130), "plain"),
        (phone.point("e5"), "warning"),
    ):
        phone.carry((x, y), end)
        state = phone.let_go()
        assert (moves(state), state["message"]["mood"]) == ([], mood)
        phone.advance(750)
        assert shows_a_white_piece(phone, "e2")


def test_a_cancel_a_second_finger_or_a_reset_puts_the_piece_back(phone):
    start, end = phone.start().point("e2"), phone.point("e4")
    phone.carry(start, end)
    phone.fingers("Cancel")
    for interrupt in (
        lambda: phone.fingers("Start", end, phone.point("a5")),
        lambda: phone.page.locator("#buttons .reset").dispatch_event("click"),
    ):
        phone.advance(300)
        assert shows_a_white_piece(phone, "e2")
        phone.carry(start, end)
        interrupt()
        phone.advance()
        state = phone.let_go()
        assert (moves(state), state["message"]["mood"]) == ([], "plain")


def test_the_mouse_drags_a_rook_with_the_king_in_hand_and_a_pawn_to_its_promotion(phone):
    mouse = phone.start("8/1P4k1/8/8/8/8/8/4K2R w K", "classic").page.mouse
    phone.tap("e1")
    for move in ("h1h2", "g7g6", "b7b8"):
        start, end = phone.point(move[:2]), phone.point(move[2:])
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=3)
        mouse.up()
        phone.advance(500)
    assert moves(phone.press("Queen")) == ["Rh2", "Kg6", "b8=Q"]


def test_a_drag_that_begins_on_the_bots_turn_waits_for_it(phone):
    phone.start().challenge("Crumb")
    camera = phone.play("a2a3")["camera"]
    assert phone.carry(phone.point("h2"), phone.point("h4"))["bot_thinking"]
    phone.wait_for_bot()
    phone.slide(phone.point("h3"))
    state = phone.let_go()
    assert (moves(state)[2:], state["camera"]) == (["h3"], camera)


def test_a_double_tap_skips_bonk_cam_and_presses_nothing(phone):
    phone.start(QUEEN_HANGS).play("e1f1 e8f8")  # Undo shows once there is a move.
    for x, y in (phone.middle_of("Undo"), phone.point("f8")):
        phone.dab(phone.point("e4"))
        victim = phone.point("d5")
        phone.dab(victim)
        assert phone.dab(victim, after_ms=150)["bonk_cam"]
        phone.advance(500)
        assert not phone.dab((x, y))["bonk_cam"]
        state = phone.dab((x + 15, y), after_ms=200)
        assert (moves(state)[2:], state["board"]["selected"]) == (["exd5"], None)
        phone.button("Undo").press("Enter")
        phone.advance(300)


def test_a_double_tap_chooses_no_promotion(phone):
    phone.start("8/8/7k/8/8/8/2p5/K7 b", "classic").dab(phone.point("c2"))
    target = phone.point("c1")
    phone.dab(target)
    assert moves(phone.dab(target, after_ms=150)) == []
    expect(phone.page.locator("#promotion")).to_be_visible()
    phone.advance(500)
    assert moves(phone.dab(phone.middle_of("Knight"))) == ["c1=N"]


def test_each_attacker_has_a_gag_of_its_own_and_leaves_no_prop_behind(phone):
    words, held = set(), set()
    phone.start(BRAWL)
    for move in ("a5b6", "a1b3", "c5d6", "e5e6", "d2d3", "f2f3", "h5h6"):
        phone.play(move)
        phone.advance(900)
        words.add(phone.page.locator("#bonk-word").text_content())
        phone.button("Undo").press("Enter")
        held.add(phone.advance()["geometries"])
    assert (len(words), len(held)) == (7, 1)


def test_a_finger_that_comes_too_late_to_skip_presses_nothing(phone):
    phone.start(QUEEN_HANGS).play("e1f1 e8f8")
    undo = phone.middle_of("Undo")
    phone.dab(phone.point("e4"))
    phone.dab(phone.point("d5"))
    assert not phone.advance(1900)["bonk_cam"]
    assert moves(phone.dab(undo)) == ["Kf1", "Kf8", "exd5"]
    phone.advance(1000)
    assert moves(phone.dab(undo)) == ["Kf1", "Kf8"]


def test_a_double_tap_undoes_one_move_and_never_lands_on_the_board_it_revealed(phone):
    phone.start("8/2P5/7k/8/8/8/2p5/K7 w", "classic").dab(phone.point("c7"))
    phone.dab(phone.point("c8"))
    phone.advance(500)
    queen = phone.middle_of("Queen")
    said = phone.dab(queen)["message"]
    assert phone.dab(queen, after_ms=150)["message"] == said
    for square in ("h6", "h5"):
        phone.dab(phone.point(square))
    phone.dab(phone.middle_of("Undo"))
    assert moves(phone.dab(phone.middle_of("Undo"), after_ms=150)) == ["c8=Q"]


def test_the_touch_that_skips_bonk_cam_presses_no_button_that_shows_while_it_is_down(phone):
    phone.start(QUEEN_HANGS).play("e4d5")
    phone.fingers("Start", phone.middle_of("Undo"))
    phone.advance(300)
    phone.fingers("End", after_ms=300)
    state = phone.advance(300)
    assert (state["bonk_cam"], moves(state)) == (False, ["exd5"])

"""Screens of every size, fingers, keyboards and screen readers."""

from itertools import combinations
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SIZES = [
    (360, 640),
    (390, 844),
    (768, 1024),
    (700, 700),
    (900, 700),
    (960, 900),
    (1040, 830),
    (1280, 720),
    (1366, 650),
    (2560, 1440),
]
PLAY_AREA = ["#table", "#status", "#seat-red", "#seat-black", "#powers", "#top"]
SMALL_CONTROLS = """() => [...document.querySelectorAll("a, button, input, [role=gridcell]")]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML.slice(0, 80))"""


def overlap(one, other):
    return all(
        one[at] + 1 < other[at] + other[size] and other[at] + 1 < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_the_play_area_fits_every_screen_either_way_up(game):
    game.open().use("pop")  # Refused, so that the toast shows.
    game.advance(500)
    for size in [*SIZES, *(size[::-1] for size in SIZES)]:
        game.page.set_viewport_size({"width": size[0], "height": size[1]})
        game.advance()
        boxes = {part: game.page.locator(part).bounding_box() for part in PLAY_AREA}
        for part, box in boxes.items():
            assert min(box["x"], box["y"]) >= 0, (size, part)
            assert box["x"] + box["width"] <= size[0] + 0.5, (size, part)
            assert box["y"] + box["height"] <= size[1] + 0.5, (size, part)
        for one, other in combinations(boxes, 2):
            assert not overlap(boxes[one], boxes[other]), (size, one, other)
        toast = game.page.locator("#toast").bounding_box()
        assert [part for part in boxes if overlap(boxes[part], toast)] in ([], ["#status"]), size
        assert game.page.evaluate(SMALL_CONTROLS) == [], size
        assert game.page.evaluate("document.documentElement.scrollWidth") == size[0]


def touch(game, *points):
    session = game.page.context.new_cdp_session(game.page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return game.advance()


def test_a_drifting_tap_is_a_tap_and_a_drag_never_scrolls(visit):
    game = visit((360, 640), has_touch=True, is_mobile=True).open()
    assert game.page.evaluate("document.documentElement.scrollHeight") > 640
    (x, y), (to_x, to_y) = game.point(11), game.point(15)
    state = touch(game, (x + 19, y - 19), (x + 23, y - 23))  # Into the next dark square.
    assert (state["board"]["selected"], state["turn"]) == (11, "red")
    touch(game, *((game.point(13)[0], y - step) for step in range(44, 220, 20)))
    state = touch(game, (x, y), ((x + to_x) / 2, (y + to_y) / 2), (to_x, to_y))
    assert (state["turn"], game.page.evaluate("scrollY")) == ("black", 0)


def test_the_keyboard_alone_plays_and_moves_are_spoken(game):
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


def test_reduced_motion_removes_shakes_and_particles(visit):
    game = visit(reduced_motion="reduce").open()
    game.redeem("nope")
    game.redeem("please")
    game.advance(100)
    assert game.page.evaluate("document.getAnimations().filter((a) => a.animationName).length") == 0
    expect(game.page.locator("#sky")).to_be_hidden()
    expect(game.page.locator("#labels")).to_contain_text("+100 secret code")


def test_axe_finds_nothing_serious(game, site):
    def serious():
        game.page.evaluate(AXE.read_text("utf-8"))
        found = game.page.evaluate("axe.run(document, { preload: false })")["violations"]
        return [
            (rule["id"], [node["html"] for node in rule["nodes"]])
            for rule in found
            if rule["impact"] in ("serious", "critical")
        ]

    game.page.goto(site)
    assert serious() == []
    game.open().tap(11, 15)
    game.advance(4000)
    assert serious() == []
    for dialog in ("modes", "account", "help"):
        game.page.locator(f"[data-opens={dialog}]").click()
        game.advance(500)
        assert serious() == [], dialog
        game.page.keyboard.press("Escape")

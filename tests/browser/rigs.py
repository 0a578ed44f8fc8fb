"""Ways to put a page in an awkward spot, and checks that every game must pass."""

from io import BytesIO
from itertools import combinations
from pathlib import Path

from PIL import Image

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
})"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try { localStorage.setItem(`f${key}`, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
EMPTY_STORAGE = """() => Object.keys(localStorage)
    .filter((key) => key.startsWith("f")).forEach((key) => localStorage.removeItem(key))"""
# The page runs its real-time loop, on frames that the test hands out.
OWN_FRAMES = """
    const callbacks = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => callbacks.push(callback);
    window.runFrames = async (count, ms) => {
        for (let frame = 0; frame < count; frame++) {
            now += ms;
            for (const callback of callbacks.splice(0)) callback(now);
            await advanceTime(0);
        }
    };
"""
# With no GPU, filling in a frame's pixels costs more than all else. Only `picture` looks at them.
SKIP_PIXELS = """
    const gl = WebGL2RenderingContext.prototype;
    const costly = /^(clear$|draw(Arrays|Elements))/;
    for (const name of Object.keys(gl).filter((name) => costly.test(name))) {
        const real = gl[name];
        gl[name] = function (...given) { if (window.wantsPixels) real.apply(this, given); };
    }
"""
SPY_ON_AUDIO = """
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""
NO_AUDIO = "window.AudioContext = class { constructor() { throw new Error('No device'); } }"
NO_WEBGL = """
    const real = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" && !sessionStorage.fixed ? null : real.call(this, kind, ...rest);
    };
"""
LOSE_CONTEXT = """() => new Promise((lost) => {
    const canvas = document.querySelector("canvas");
    canvas.addEventListener("webglcontextlost", () => lost());
    canvas.addEventListener("webglcontextrestored", () => { window.restored = true; });
    window.plug = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    plug.loseContext();
})"""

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
SMALL_CONTROLS = """() => [...document.querySelectorAll("a,button,input,select,[role=gridcell]")]
    .filter((control) => control.checkVisibility() && !control.closest(".spoken-only"))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML.slice(0, 80))"""


def overlap(one, other):
    return all(
        one[at] + 1 < other[at] + other[size] and other[at] + 1 < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def touch(game, *points):
    session = game.page.context.new_cdp_session(game.page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return game.advance()


def set_hidden(game, hidden):
    game.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def wait_for(game, condition):
    game.page.wait_for_function(f"() => {condition}", polling=50)


def run_frames(game, count, ms):
    game.page.evaluate("([count, ms]) => runFrames(count, ms)", [count, ms])
    return game.state


def picture(game):
    game.page.evaluate("window.wantsPixels = true; advanceTime(0)")
    shot = game.page.screenshot()
    game.page.evaluate("window.wantsPixels = false")
    return Image.open(BytesIO(shot)).convert("RGB")


def on_own_frames(visit):
    game = visit(script=OWN_FRAMES).open(clock=None)
    game.page.evaluate("runFrames(1, 0)")
    return game


def assert_all_fit(game, parts, size):
    """Each part is on screen and clear of the others, and every control can be tapped."""
    boxes = {part: game.page.locator(part).bounding_box() for part in parts}
    for part, box in boxes.items():
        assert min(box["x"], box["y"]) >= 0, (size, part)
        assert box["x"] + box["width"] <= size[0] + 0.5, (size, part)
        assert box["y"] + box["height"] <= size[1] + 0.5, (size, part)
    for one, other in combinations(boxes, 2):
        assert not overlap(boxes[one], boxes[other]), (size, one, other)
    assert (small := game.page.evaluate(SMALL_CONTROLS)) == [], (size, small)
    assert game.page.evaluate("document.documentElement.scrollWidth") == size[0]
    return boxes


def serious_violations(game):
    game.page.evaluate(AXE.read_text("utf-8"))
    found = game.page.evaluate("axe.run(document, { preload: false })")["violations"]
    return [
        (rule["id"], [node["html"] for node in rule["nodes"]])
        for rule in found
        if rule["impact"] in ("serious", "critical")
    ]

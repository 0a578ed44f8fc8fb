"""Ways to put a page in an awkward spot, and checks that every game must pass."""

import json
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
# With no GPU, filling in pixels costs more than all else, so they wait for `showPixels(true)`.
SKIP_PIXELS = """{
    const unseen = new CSSStyleSheet();
    unseen.replaceSync("body, dialog, ::backdrop { opacity: 0 !important }");
    document.adoptedStyleSheets = self === top ? [unseen] : [];
    window.showPixels = (shown) => { unseen.disabled = shown; };
    const gl = WebGL2RenderingContext.prototype;
    const costly = /^(clear$|draw(Arrays|Elements))/;
    for (const name of Object.keys(gl).filter((name) => costly.test(name))) {
        const real = gl[name];
        gl[name] = function (...given) { if (unseen.disabled) real.apply(this, given); };
    }
}"""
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
EITHER_WAY_UP = [*SIZES, *(size[::-1] for size in SIZES if size[0] != size[1])]
AXE_VIOLATIONS = """async (part) => {
    showPixels(true);
    const { violations } = await axe.run(part, { preload: false, resultTypes: ["violations"] });
    showPixels(false);
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}"""
BOX = """(parts) => {
    if (parts.length !== 1 || !parts[0].checkVisibility()) throw new Error("It isn't on show");
    return parts[0].getBoundingClientRect().toJSON();
}"""
SMALL_CONTROLS = """() => [...document.querySelectorAll("a,button,input,select,[role=gridcell]")]
    .filter((control) => control.checkVisibility() && !control.closest(".spoken-only"))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML.slice(0, 80))"""


def storing(game, saves):
    """A script that puts these saves in storage before each page starts."""
    keyed = {f"bonkcade/{game}/{key}": text for key, text in saves.items()}
    return f"Object.assign(localStorage, {json.dumps(keyed)});"


def fixed_time(moment):
    return f"""Date = class extends Date {{
        static now = () => Date.parse("{moment}");
        constructor(...given) {{ super(...(given.length ? given : ["{moment}"])); }}
    }};"""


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
    game.page.evaluate("showPixels(true); advanceTime(0)")
    shot = game.page.screenshot()
    game.page.evaluate("showPixels(false)")
    return Image.open(BytesIO(shot)).convert("RGB")


def on_own_frames(visit):
    game = visit(script=OWN_FRAMES).open(clock=None)
    game.page.evaluate("runFrames(1, 0)")
    return game


def assert_all_fit(game, parts, size):
    """Each part is on screen and clear of the others, and every control can be tapped."""
    boxes = {part: game.page.locator(part).evaluate_all(BOX) for part in parts}
    for part, box in boxes.items():
        assert min(box["x"], box["y"]) >= 0, (size, part)
        assert box["x"] + box["width"] <= size[0] + 0.5, (size, part)
        assert box["y"] + box["height"] <= size[1] + 0.5, (size, part)
    for one, other in combinations(boxes, 2):
        assert not overlap(boxes[one], boxes[other]), (size, one, other)
    assert (small := game.page.evaluate(SMALL_CONTROLS)) == [], (size, small)
    assert game.page.evaluate("document.documentElement.scrollWidth") == size[0]
    return boxes


def axe_violations(game, part="html"):
    if not game.page.evaluate("'axe' in window"):
        game.page.evaluate(f"() => {{ {AXE.read_text('utf-8')} }}")
    return game.page.evaluate(AXE_VIOLATIONS, part)

"""How often a tap that is 8 px off picks the wrong square, on phones, from the default view.

Where a person would aim is read from the drawn scene, and owes nothing to the picking code. Each
tap goes through the page's own listeners, and its `Pick` is noted on the way to Python. It exits
with an error if 2% or more of any kind of tap miss.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from bench.report import print_table
from bonkcade.gambit.rules.board import SQUARE_NAMES
from tools import chromium
from tools.driver import Gambit, serving

Size = tuple[int, int]

SIZES = [(390, 844), (844, 390), (360, 640)]
POSITIONS = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
    "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R",
    "2rq1rk1/1Q1nbp2/1pbp2pB/2pNp3/2P1n3/1K~1P2Pp/1q2PPBP/R2R2K1",
    "8/2p3k1/3p4/KP1r4/1R1Q1p2/3k~4/4P1P1/8",
]
OFF_PX, DIRECTIONS, TARGET = 8, 16, 0.02
ILLEGAL = "An illegal square, and a move was played"

# Three.js shows its renderer to a debugger. While `picks` is a list, Python hears no `Pick`.
SPY = """
    window.__THREE_DEVTOOLS__ = new EventTarget();
    __THREE_DEVTOOLS__.addEventListener("observe", ({ detail: renderer }) => {
        if (!renderer.isWebGLRenderer) return;
        const render = renderer.render.bind(renderer);
        renderer.render = (scene, camera) => {
            window.drawn = { renderer, render, scene, camera };
        };
    });
    window.Worker = class extends Worker {
        postMessage(message) {
            const command = message.type === "send" && JSON.parse(message.json);
            if (!window.picks || command.type !== "Pick") return super.postMessage(message);
            picks.push(command.square);
            const data = { type: "answer", json: "null", busy: false };
            queueMicrotask(() => this.onmessage({ data }));
        }
    };
"""

# Draws each body in a colour that names its square, and finds the middle of the pixels that show.
LOOK = """() => {
    const { renderer, render, scene, camera } = drawn;
    const arrows = scene.getObjectByName("target");
    const at = (batch, index) =>
        camera.position.clone().fromArray(batch.instanceMatrix.array, 16 * index + 12);
    const onScreen = (point) => {
        const { x, y } = point.project(camera);
        return [((1 + x) * innerWidth) / 2, ((1 - y) * innerHeight) / 2];
    };
    scene.traverse((mesh) => {
        const isBody = mesh.isInstancedMesh && mesh.castShadow;
        if (mesh.isMesh) mesh.layers.set(isBody ? 0 : 1);
        for (let index = 0; isBody && index < mesh.count; index++) {
            const { x, z } = at(mesh, index);
            const square = 8 * Math.floor(4 - z) + Math.floor(4 + x);
            mesh.instanceColor.setXYZ(index, (square + 1) / 255, 0, 0).needsUpdate = true;
        }
    });
    scene.overrideMaterial ??= new arrows.material.constructor({ fog: false });
    scene.background = null;
    renderer.outputColorSpace = "srgb-linear";
    render(scene, camera);
    const gl = renderer.getContext(), { width, height } = gl.canvas;
    const pixels = new Uint8Array(4 * width * height), sums = {};
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    for (let index = 0; index < width * height; index++) {
        if (!pixels[4 * index]) continue;
        const sum = (sums[pixels[4 * index] - 1] ??= [0, 0, 0]);
        sum[0] += (index % width) + 0.5;
        sum[1] += height - Math.floor(index / width) - 0.5;
        sum[2]++;
    }
    const each = (length, place) => Array.from({ length }, (_, index) => onScreen(place(index)));
    const centres = each(64, (n) => camera.position.clone().set((n % 8) - 3.5, 0, 3.5 - (n >> 3)));
    const redAt = ([x, y]) => pixels[4 * ((height - 1 - Math.floor(y)) * width + Math.floor(x))];
    return JSON.stringify({
        centres,
        hidden: centres.map((centre, square) => ![0, square + 1].includes(redAt(centre))),
        bodies: Object.entries(sums).map(([square, [x, y, all]]) => [+square, [x / all, y / all]]),
        arrows: each(arrows.count, (index) => at(arrows, index)),
    });
}"""

# Taps all round each point. A tap on anything but the canvas picks nothing.
TAP = """([points, off, directions]) => {
    const tap = (clientX, clientY) => {
        window.picks = [];
        const under = document.elementFromPoint(clientX, clientY);
        const touch = { clientX, clientY, pointerId: 1, pointerType: "touch", isPrimary: true };
        for (const type of under?.tagName === "CANVAS" ? ["pointerdown", "pointerup"] : []) {
            under.dispatchEvent(new PointerEvent(type, { ...touch, bubbles: true }));
        }
        return picks[0] ?? null;
    };
    const angles = Array.from({ length: directions }, (_, at) => (2 * Math.PI * at) / directions);
    const picked = points.map(([x, y]) =>
        angles.map((angle) => tap(x + off * Math.cos(angle), y + off * Math.sin(angle))));
    window.picks = null;
    return JSON.stringify(picked);
}"""


@dataclass(frozen=True)
class Aim:
    kind: str
    square: int
    point: tuple[float, float]


def aims(state: Any, look: Any) -> Iterator[Aim]:
    """With a piece in hand: its moves, and the squares beside them, which they could steal from."""
    board, bodies = state["board"], dict(look["bodies"])
    moves = [destination["square"] for destination in board["destinations"]]
    beside = [square for square in range(64) if any(touches(square, move) for move in moves)]
    in_hand = board["selected"] is not None
    pieces = [square for square in board["pickable"] if square in beside or not in_hand]
    for square in pieces:
        yield Aim("A piece beside a move" if in_hand else "A piece", square, bodies[square])
    for square in moves:
        if square not in bodies:
            yield Aim("A move's dot", square, look["centres"][square])
            continue
        yield Aim("A victim", square, bodies[square])
        if not look["hidden"][square]:
            yield Aim("A capture's ring", square, look["centres"][square])
    victims = [piece["square"] for piece in board["pieces"] if piece["square"] in moves]
    for square, point in zip(victims, look["arrows"], strict=True):
        yield Aim("A capture's arrow", square, point)
    for square in [*pieces, *moves]:
        yield Aim("A point in `targets`", square, state["targets"][SQUARE_NAMES[square]])
    for square in set(beside) - {*pieces, *moves}:
        if square in bodies or not look["hidden"][square]:
            yield Aim(ILLEGAL, square, bodies.get(square, look["centres"][square]))


def touches(square: int, other: int) -> bool:
    return max(abs(square % 8 - other % 8), abs(square // 8 - other // 8)) == 1


def try_taps(game: Gambit) -> Iterator[tuple[Aim, bool]]:
    """Says of each tap whether it went wrong."""
    state = game.advance(250)
    moves = [destination["square"] for destination in state["board"]["destinations"]]
    aimed = list(aims(state, json.loads(game.page.evaluate(LOOK))))
    picked = game.page.evaluate(TAP, [[aim.point for aim in aimed], OFF_PX, DIRECTIONS])
    for aim, squares in zip(aimed, json.loads(picked), strict=True):
        for square in squares:
            yield aim, square in moves if aim.kind == ILLEGAL else square != aim.square


def try_position(game: Gambit) -> Iterator[tuple[Aim, bool]]:
    """From both ends of the board: empty-handed, and with each piece picked up."""
    for _ in range(2):
        yield from try_taps(game)
        for square in game.state["board"]["pickable"]:
            assert game.tap(SQUARE_NAMES[square])["board"]["selected"] == square
            yield from try_taps(game)
            game.page.keyboard.press("Escape")
        game.page.locator("#buttons .flip").dispatch_event("click")
        game.advance(1000)


def measure(browser: Browser, site: str, fens: list[str]) -> dict[Size, dict[str, list[bool]]]:
    outcomes = {size: defaultdict[str, list[bool]](list) for size in SIZES}
    with browser.new_page(service_workers="block") as page:
        page.add_init_script(SPY)
        for fen in fens:
            game = Gambit(page, site).open(fen=fen, rules="goofy", quality="low")
            for size in SIZES:
                page.set_viewport_size({"width": size[0], "height": size[1]})
                game.advance(6000)
                for aim, wrong in try_position(game):
                    outcomes[size][aim.kind].append(wrong)
    return dict(outcomes)


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.2%} of {len(outcomes):,}"


if __name__ == "__main__":
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright, *chromium.NO_GPU_COMPOSITING)
        fens = [f"{position} {turn}" for position in POSITIONS for turn in "wb"]
        columns = list(measure(browser, site, fens).values())
    print_table(
        ["Aimed at", *(f"{width}×{height}" for width, height in SIZES)],
        ([kind, *(share(column[kind]) for column in columns)] for kind in sorted(columns[0])),
    )
    sys.exit(any(sum(each) >= TARGET * len(each) for one in columns for each in one.values()))

"""What a frame costs, and how long the bot thinks, in Chromium with software WebGL."""

import statistics

from bench.frames import NO_DRAWING, WORKER_STOPWATCH, Rows, report, watch_frames
from bonkcade.gambit import Position, best_move
from tools.browser_python import python_megabytes, watch_memory
from tools.driver import Gambit

RESETS = 20
BOT_MOVES = 20
# Every build of piece in both colours, a tiny king, and a king to take.
FINALE = "rnbqkbnr/ppppQppp/8/8/8/8/PPPPPPP1/RNBQKBNK~ w"

# Times the bot's replies.
STOPWATCH = """
    let since = null;
    window.watch = (view, now) => {
        if (since && !view.bot_thinking) replies.push(now - since);
        since = view.bot_thinking && !view.bonk_cam ? (since ?? now) : null;
    };
"""
BOT_HAS_MOVED = "() => !document.querySelector('#turn.is-thinking')"


def draw_calls(game: Gambit) -> Rows:
    game.page.add_init_script(NO_DRAWING)
    game.open(quality="high", fen=FINALE).tap("e7")
    calls = [game.advance(100)["drawCalls"]]
    game.tap("e8")
    calls += [game.advance(250)["drawCalls"] for _ in range(24)]
    yield ["Most draw calls in a frame, through BONK CAM and fireworks", max(calls), 40]


def leaks(game: Gambit) -> Rows:
    game.page.add_init_script(NO_DRAWING)
    game.open(quality="high")
    held = []
    for _ in range(RESETS):
        game.play("e2e4 f7f6 d1h5 a7a6 h5e8")
        game.advance(1000)
        game.advance(2000)
        state = game.press("Reset Chaos")
        held.append(f"{state['geometries']} and {state['textures']}")
    yield [
        f"Geometries and textures, after 1 and {RESETS} resets",
        f"{held[0]}; {held[-1]}",
        "flat",
    ]


def frames(game: Gambit) -> Rows:
    """On the real clock, with the quality left to settle."""
    page = game.open(clock=None, quality=None, fen=FINALE).page
    page.wait_for_timeout(12_000)
    yield from watch_frames(game, "idle", 6000, 4)
    game.play("e7e8")
    page.wait_for_timeout(2500)
    yield from watch_frames(game, "in fireworks", 6000, 4)


def flat_frames(game: Gambit) -> Rows:
    """The flat board, with the music playing."""
    game.page.add_init_script("localStorage['bonkcade/settings/v1/view'] = 'flat'")
    page = game.open(clock=None, fen=FINALE).page
    game.tap("e7")
    page.wait_for_timeout(7000)
    yield from watch_frames(game, "flat and idle", 4000, 4)
    game.tap("e8")
    page.wait_for_timeout(2500)
    yield from watch_frames(game, "flat, in fireworks", 4000, 4)


def thinking(game: Gambit) -> Rows:
    game.page.add_init_script(WORKER_STOPWATCH + STOPWATCH)
    watch_memory(game.page)
    page = game.open(clock=None, rules="classic").page
    game.challenge("Master Gâteau", "Full strength")
    for _ in range(BOT_MOVES):
        if (state := game.state)["outcome"]:
            break
        move = str(best_move(Position.from_fen(state["fen"]), seconds=0.5))
        game.tap(move[:2])
        page.mouse.click(*game.point(move[2:4]))
        page.wait_for_timeout(500)
        page.wait_for_function(BOT_HAS_MOVED, polling=100)
        page.wait_for_timeout(2500)
    for what, name, target in (
        ("Master's reply at full strength", "replies", 2000),
        ("An answer during a search", "answers", 100),
    ):
        times = page.evaluate(name)
        spread = f"{statistics.median(times):.0f}; {max(times):.0f}"
        yield [f"{what}, ms: median; worst of {len(times)}", spread, target]
    yield ["Python's and the engines' memory afterwards, MB", f"{python_megabytes(page):.0f}", 200]


if __name__ == "__main__":
    report(Gambit, frames, flat_frames, thinking, draw_calls, leaks)

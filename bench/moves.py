"""What one move costs: the Python files that it enters, its update, and the page's processor time.

The times are Linux's, for each of Chromium's threads, from the first click until the move is drawn.
"""

import argparse
import json
import random
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path
from types import FrameType

import psutil
from playwright.sync_api import Browser, sync_playwright

import bonkcade
from bench.report import print_table
from bonkcade.bridge import Bridge, page_of
from bonkcade.core.codec import decode
from bonkcade.core.session import Device, Launch
from bonkcade.gambit import Position, outcome_of
from tools import chromium
from tools.driver import Gambit, serving

PLIES = (100, 1000)
SAMPLES = 16
PACKAGE = f"{bonkcade.__path__[0]}/"

_DRAWN = """async () => {
    await advanceTime(0);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}"""


def long_game(plies: int) -> list[str]:
    """Chess with no capture or repetition, and just enough pawn moves to go on."""
    rng, position, moves, seen = random.Random(1), Position.start(), [], set()
    for ply in range(plies):
        options = position.legal_moves()
        rng.shuffle(options)
        pushes = ply < 6 or ply % 80 == 0
        for move in sorted(options, key=lambda move: position.san(move)[0].islower() != pushes):
            after = position.play(move)
            board = after.fen().split()[0]
            if not ({*"x+#="} & {*position.san(move)} or board in seen or outcome_of(after)):
                break
        seen.add(board)
        position = after
        moves.append(str(move))
    return moves


def taps(move: str) -> list[dict[str, object]]:
    squares = ("abcdefgh".index(move[at]) + 8 * (int(move[at + 1]) - 1) for at in (0, 2))
    return [{"type": "Pick", "square": square} for square in squares]


def saves_at(moves: list[str]) -> dict[int, dict[str, str]]:
    """What storage holds after each of `PLIES`."""
    page, stored, saves = page_of("gambit"), dict[str, str](), {}
    device = Device(lambda *_: "", now=lambda: 1_798_200_000_000, strftime=lambda *_: "")
    session = page.start(Launch({}, 1, None, None, "classic", mode="two-players"), device)
    session.open()
    for ply, move in enumerate(moves[: max(PLIES)], 1):
        for command in taps(move):
            update = session.handle(decode(page.command, command))
            assert not update.refusal, update.refusal
            stored |= {write.key: write.text for write in update.writes if write.text}
        if ply in PLIES:
            saves[ply] = {key: text for key, text in stored.items() if "cookie" not in key}
    return saves


def through_bridge(
    game: str, stored: dict[str, str], moves: list[list[dict[str, object]]]
) -> tuple[set[str], int]:
    """The files that the last move enters, and the bytes of the largest update."""
    bridge, files, sizes = Bridge(game, lambda *_: ""), set[str](), []

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code.co_filename.startswith(PACKAGE):
            files.add(frame.f_code.co_filename.removeprefix(PACKAGE))

    bridge.open(json.dumps({"stored": stored, "entropy": 1, "seed": None, "fen": None}))
    for move in moves:
        files.clear()
        sys.setprofile(note)
        sizes += [len(bridge.send(json.dumps(command)).encode()) for command in move]
        sys.setprofile(None)
        while bridge.busy():
            bridge.think()
    return files, max(sizes)


def thread_ms() -> tuple[float, float]:
    """The processor time so far of the pages' workers, and of their main threads."""
    worker = main = 0.0
    for process in psutil.Process().children(recursive=True):
        if "--type=renderer" not in " ".join(process.cmdline()):
            continue
        for thread in Path(f"/proc/{process.pid}/task").iterdir():
            ms = int((thread / "schedstat").read_text().split()[0]) / 1e6
            main += ms * (thread.name == str(process.pid))
            worker += ms * (thread / "comm").read_text().startswith("DedicatedWorker")
    return worker, main


def in_browser(
    browser: Browser, site: str, stored: dict[str, str], moves: list[str]
) -> list[float]:
    """The median milliseconds of a move in Python, and on the main thread."""
    with browser.new_page(service_workers="block") as page:
        page.goto(f"{site}notices.txt")
        saves = {f"bonkcade/gambit/{key}": text for key, text in stored.items()}
        page.evaluate("saves => { Object.assign(localStorage, saves) }", saves)
        game, costs = Gambit(page, site).open(), []
        for move in moves:
            state = game.advance(500)
            before = thread_ms()
            for square in (move[:2], move[2:4]):
                page.mouse.click(*state["targets"][square])
            page.evaluate(_DRAWN)
            costs.append([now - then for then, now in zip(before, thread_ms(), strict=True)])
            assert game.state["fen"] != state["fen"], f"{move} wasn't played"
        return [statistics.median(column) for column in zip(*costs, strict=True)]


def browser_rows(saves: dict[int, dict[str, str]], moves: list[str]) -> Iterator[list[object]]:
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright, *chromium.NO_GPU_COMPOSITING)
        early, late = (in_browser(browser, site, saves[n], moves[n : n + SAMPLES]) for n in PLIES)
    names = ("Python", "The main thread", "Both")
    for name, first, last in zip(names, [*early, sum(early)], [*late, sum(late)], strict=True):
        yield [name, f"{first:.1f}", f"{last:.1f}", f"{last / first:.1f}×"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-browser", action="store_true")
    given = parser.parse_args()
    line = long_game(max(PLIES) + SAMPLES)
    kept = saves_at(line)
    checkers_move: list[dict[str, object]] = [{"type": "Pick", "square": n} for n in (11, 15)]
    start: dict[str, object] = {"type": "StartGame", "rules": "classic", "near": 0}
    against_rival = [
        [start | {"opponent": "duchess"}],
        taps("e2e4"),
        [{"type": "Tick", "ms": 1000}],
        taps("g1f3"),
    ]
    measured = {
        "Checkers against the bot, ply 1": through_bridge("checkers", {}, [checkers_move]),
        "Chess, two players, ply 3": through_bridge(
            "gambit", {}, [[start | {"opponent": None}], *map(taps, ("e2e4", "e7e5", "g1f3"))]
        ),
        "Chess against a rival, ply 3": through_bridge("gambit", {}, against_rival),
    }
    for n in PLIES:
        measured[f"Chess, two players, ply {n:,}"] = through_bridge(
            "gambit", kept[n], [*map(taps, line[n : n + 3])]
        )
    for name, (entered, _) in list(measured.items())[:2]:
        print(f"{name}: {' '.join(sorted(entered))}\n")
    rows = ([name, len(entered), size] for name, (entered, size) in measured.items())
    print_table(["A move", "Python files", "Largest update, bytes"], rows)
    if not given.no_browser:
        print()
        header = ["A chess move, ms", *(f"Ply {n:,}" for n in PLIES), "Growth"]
        print_table(header, browser_rows(kept, line))

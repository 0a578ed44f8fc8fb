"""Retakes the README's screenshot and the lobby's card picture from real play."""

from pathlib import Path

from playwright.sync_api import FloatRect, sync_playwright

from bonkcade.checkers import Position, best_move
from tools import chromium
from tools.driver import Checkers, serving

ROOT = Path(__file__).parent.parent
DOUBLE_JUMP = "B:W14,21,22,26,28,30,31,K27:B1,3,5,7,9,12,13,K15,16"
MOVES_BEFORE_SCREENSHOT = 9


def retake_screenshot(game: Checkers) -> None:
    game.open()
    for _ in range(MOVES_BEFORE_SCREENSHOT):
        move = best_move(Position.from_fen(game.state["fen"]), level="hard", seconds=60)
        game.tap(*move.path)
        game.wait_for_bot()
    game.advance(3000)
    game.use("hint")
    game.advance(5000)
    game.page.screenshot(path=ROOT / "docs/checkers.jpg", quality=85)


def retake_card(game: Checkers) -> None:
    game.open(fen=DOUBLE_JUMP).tap(9, 18)
    game.advance(310)
    (left, top), (next_left, _) = game.point(27), game.point(26)
    square = (next_left - left) / 2
    clip = FloatRect(x=left - square / 2, y=top - square / 2, width=6 * square, height=5 * square)
    game.page.screenshot(path=ROOT / "web/src/lobby/checkers.jpg", clip=clip, quality=80)


if __name__ == "__main__":
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for retake in (retake_screenshot, retake_card):
            page = browser.new_page(
                viewport={"width": 1280, "height": 720}, device_scale_factor=1.5
            )
            retake(Checkers(page, site))

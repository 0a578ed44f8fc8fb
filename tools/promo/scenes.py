"""What each video shows. Everything is played by real clicks and keys."""

from pathlib import Path

from tools.driver import BonkRun, Checkers, Gambit, Gym
from tools.promo.camera import FPS, filming
from tools.promo.stills import QUEEN_BLUNDER, open_before_a_triple_bonk

TRIPLE_JUMP = "B:W6,14,20,22,24,28,29,32:B1,2,3,4,5,12,13"
GYM_SECONDS = 5


def checkers(game: Checkers, video: Path) -> None:
    if not game.open(fen=TRIPLE_JUMP).button("Redeem").is_visible():  # A phone has it in the Menu.
        game.press("Menu")
    game.redeem("please")
    game.page.keyboard.press("Escape")
    game.advance(5000)
    with filming(game, video) as camera:
        camera.roll(400)
        game.use("freeze")
        camera.roll(700)
        for square in (1, 10, 17, 26):
            game.tap(square)
            camera.roll(450)
        game.use("pop")
        camera.roll(500)
        game.tap(24)
        camera.roll(900)
        game.tap(26, 31)
        camera.roll(1300)


def gambit(game: Gambit, video: Path) -> None:
    game.open(quality="high", fen=QUEEN_BLUNDER).advance(6000)
    with filming(game, video) as camera:
        camera.roll(300)
        game.tap("e4")
        camera.roll(700)
        game.tap("d5")
        camera.roll(2600)
        is_in_sight = game.button("Dance Party").is_visible()
        (game.press if is_in_sight else game.press_in_menu)("Dance Party")
        camera.roll(1800)


def bonk_run(game: BonkRun, video: Path) -> None:
    action = open_before_a_triple_bonk(game)
    with filming(game, video) as camera:
        camera.roll(300)
        game.tap(action[:2])
        game.page.mouse.move(*game.point(action[2:]))
        camera.roll(900)
        game.tap(action[2:])
        camera.roll(2600)


def gym(game: Gym, video: Path) -> None:
    game.open(quality="high").key("Enter")
    while game.state["combo"] < 8:
        game.get_under()
    with filming(game, video) as camera:
        held = None
        for _ in range(GYM_SECONDS * FPS):
            weight = next((each for each in game.state["weights"] if each["next"]), None)
            gap = weight["x"] - game.state["player"]["x"] if weight else 0
            wanted = None if abs(gap) < 0.5 else "ArrowRight" if gap > 0 else "ArrowLeft"
            if held and held != wanted:
                game.page.keyboard.up(held)
            if wanted and held != wanted:
                game.page.keyboard.down(wanted)
            if weight and 3 < weight["y"] < 3.3:
                game.page.keyboard.press("Space")
            held = wanted
            camera.roll(1000 / FPS)

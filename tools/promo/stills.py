"""The README's screenshots, the lobby's cards and the link previews."""

from collections.abc import Callable
from functools import cache
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image
from playwright.sync_api import FloatRect

from bench.run.players import PLAYERS
from bonkcade.checkers import Position, best_move
from bonkcade.gambit import BonkRun as Run
from bonkcade.gambit import write_run
from bonkcade.gambit.run.rules.cells import THEIRS
from bonkcade.gambit.run.rules.dangers import victims
from bonkcade.gambit.run.rules.gags import FISH
from tools.driver import BonkRun, Checkers, Gambit, Gym, Player

ROOT = Path(__file__).parents[2]
DOUBLE_JUMP = "B:W14,21,22,26,28,30,31,K27:B1,3,5,7,9,12,13,K15,16"
MOVES_BEFORE_SCREENSHOT = 9
GAMBIT_OPENING = "rnbqkb1r/pp2pppp/2p2n2/1B1P4/8/8/PPPP1PPP/RNBQK1NR w - - 0 4"
QUEEN_BLUNDER = "r1b1kb1r/ppp1pppp/2n2n2/3q4/4P3/8/PPPP1PPP/R1BQKBNR w"
RUN_MOMENT_MS = 760
HERO = FloatRect(x=70, y=0, width=690, height=460)
CLOSE_UP = FloatRect(x=315, y=145, width=720, height=480)


def retake_checkers(game: Checkers) -> None:
    game.open()
    for _ in range(MOVES_BEFORE_SCREENSHOT):
        move = best_move(Position.from_fen(game.state["fen"]), level="hard", seconds=60)
        game.tap(*move.path)
        game.wait_for_bot()
    game.advance(3000)
    game.use("hint")
    game.advance(5000)
    game.page.screenshot(path=ROOT / "docs/checkers.jpg", quality=85)
    _preview(game, "checkers")


def retake_checkers_card(game: Checkers) -> None:
    game.open(fen=DOUBLE_JUMP).tap(9, 18)
    game.advance(310)
    (left, top), (next_left, _) = game.point(27), game.point(26)
    square = (next_left - left) / 2
    clip = FloatRect(x=left - square / 2, y=top + square / 2, width=6 * square, height=4 * square)
    _card(game, clip)


def retake_gambit(game: Gambit) -> None:
    game.open(quality="high", fen=GAMBIT_OPENING)
    game.play("d5c6")
    game.advance(3000)
    game.play("d8d5 b1c3")
    game.advance(9000)
    game.tap("d5")
    game.advance(400)
    game.page.screenshot(path=ROOT / "docs/gambit.jpg", quality=85)


def retake_gambit_card(game: Gambit) -> None:
    game.open(quality="high", fen=QUEEN_BLUNDER).advance(6000)
    game.play("e4d5")
    game.advance(740)
    _card(game, CLOSE_UP)
    _preview(game, "gambit")


def open_before_a_triple_bonk(game: BonkRun) -> str:
    """Gives the move."""
    run, action = _before_a_triple_bonk()
    game.page.add_init_script(f"localStorage['bonkcade/gambit-run/runs/a'] = `{write_run(run)}`")
    game.open(seed=None).advance(9000)
    return action


def retake_run(game: BonkRun) -> None:
    action = open_before_a_triple_bonk(game)
    game.tap(action[:2])
    game.page.mouse.move(*game.point(action[2:]))
    game.advance(100)
    game.page.screenshot(path=ROOT / "docs/run.jpg", quality=85)
    game.tap(action[2:])
    game.advance(RUN_MOMENT_MS)
    x, y = game.point(action[2:])
    _card(game, FloatRect(x=x - 225, y=y - 170, width=450, height=300), "gambit-run")


@cache
def _before_a_triple_bonk() -> tuple[Run, str]:
    """The first that a wet fish lands in an early battle, seed by seed."""
    for seed in count(1):
        run = Run(seed)
        while not run.ending and run.number < 4:
            action = PLAYERS["steady"].act(run)
            gone = victims(run.step(action).state.beats, THEIRS)
            if len(gone) == 3 and gone[-1].gag == FISH and action[2:] in ("c3", "c4", "d4"):
                return run, action
            run = run.play(action)
    raise AssertionError


def retake_gym(game: Gym) -> None:
    game.open(quality="high", mode=None).advance(1700)
    game.advance(500)
    _card(game, HERO)
    _preview(game, "gym")
    game.press("Endless")
    while game.state["combo"] < 5:
        game.get_under()
    game.advance(330)
    game.page.screenshot(path=ROOT / "docs/gym.jpg", quality=85)


def retake_lobby(game: Player) -> None:
    game.page.goto(game.site)
    _preview(game, "lobby")


def _card(game: Player, clip: FloatRect, name: str = "") -> None:
    picture = Image.open(BytesIO(game.page.screenshot(clip=clip)))
    picture.save(ROOT / f"web/src/lobby/{name or game.path}.webp", quality=48, method=6)


def _preview(game: Player, name: str) -> None:
    """The picture that goes with a link."""
    game.page.evaluate("document.fonts.ready")
    path = ROOT / f"web/public/previews/{name}.jpg"
    game.page.screenshot(path=path, quality=62, scale="css")


# Each has a driver, a scale, and what to do.
STILLS: list[tuple[type[Player], float, Callable[..., None]]] = [
    (Checkers, 1.5, retake_checkers),
    (Checkers, 1.5, retake_checkers_card),
    (Gambit, 1.5, retake_gambit),
    (Gambit, 1, retake_gambit_card),
    (BonkRun, 1, retake_run),
    (Gym, 1, retake_gym),
    (Player, 1, retake_lobby),
]

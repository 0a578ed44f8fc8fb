"""One ordinary step of play in each game, by real clicks, for the long runs to repeat."""

import random
from typing import Any

from tools.driver import BoardPlayer, BonkRun, Checkers, Gambit, Gym, Player

SQUARE_NAMES = [f"{file}{rank}" for rank in range(1, 9) for file in "abcdefgh"]


def board_step(game: BoardPlayer, dice: random.Random) -> None:
    """A tap that the game invites, if there is one."""
    state = game.state
    board = state["board"]
    if state["mode"] == "game_over":
        game.page.locator(".restart, .reset").click()
    elif state.get("promotions"):
        game.button("Queen").click()
    elif squares := [to["square"] for to in board["destinations"]] or board["pickable"]:
        square = dice.choice(squares)
        x, y = state["targets"][SQUARE_NAMES[square] if isinstance(game, Gambit) else str(square)]
        game.page.mouse.click(x, y)


def gym_step(game: Gym) -> None:
    """Heads for the next weight."""
    state = game.state
    if state["mode"] != "playing":
        game.page.keyboard.press("Enter")
    elif weight := next((each for each in state["weights"] if each["next"]), None):
        game.page.mouse.click(*weight["screen"])


def run_step(game: BonkRun, dice: random.Random) -> None:
    """A move, or else the first button that goes on."""
    state = game.advance()
    onward = game.page.locator("#run-sheet :is(.is-big, .cards button)")
    onward = onward.or_(game.button("Move anyway")).or_(game.button("Wait a turn"))
    if boxes := onward.evaluate_all("all => all.map((each) => each.getBoundingClientRect())"):
        box = boxes[0]
        game.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    elif moves := [each for each in state["legal_actions"] if each[-2:] in state["targets"]]:
        move = dice.choice(moves)
        game.tap(move[:2], move[2:])


def step(game: Player, dice: random.Random) -> None:
    if isinstance(game, Gym):
        gym_step(game)
    elif isinstance(game, BonkRun):
        run_step(game, dice)
    elif isinstance(game, Checkers | Gambit):
        board_step(game, dice)


def progress(state: Any) -> object:
    """What changes when a game is played."""
    return state.get("fen"), state.get("tick"), state.get("legal_actions")

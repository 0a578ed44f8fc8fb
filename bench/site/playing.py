"""One ordinary step of play in each game, by real clicks, for the long runs to repeat."""

import random
from typing import Any

from tools.driver import BoardPlayer, Checkers, Gambit, Gym, Player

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


def step(game: Player, dice: random.Random) -> None:
    if isinstance(game, Gym):
        gym_step(game)
    elif isinstance(game, Checkers | Gambit):
        board_step(game, dice)


def progress(state: Any) -> object:
    """What changes when a game is played."""
    return state.get("fen"), state.get("tick")

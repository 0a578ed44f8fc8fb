"""Each board game, as a player who knows only its view would play it."""

from collections.abc import Callable
from dataclasses import dataclass

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table import commands as checkers
from bonkcade.checkers.tokens.tuning import Level as CheckersLevel
from bonkcade.core.board.messages import HandOver, StartGame
from bonkcade.core.page import Page
from bonkcade.gambit.rules.board import Kind
from bonkcade.gambit.table import commands as gambit
from bonkcade.games import game_page
from tests.board import last_biscuit as biscuit


@dataclass(frozen=True)
class Game:
    page: Page
    taps: Callable  # From a view: the taps that would get on with the game.
    buttons: tuple
    undo: object
    restart: object
    file: str  # A whole game.

    def move(self, tab, dice):
        """Taps until the log has grown."""
        before = tab.view.log
        while tab.view.log == before:
            assert tab.send(dice.choice(self.taps(tab.view))) is None


def _checkers_taps(view):
    squares = [to.square for to in view.board.destinations] or view.board.pickable
    return [checkers.Pick(square) for square in squares]


def _gambit_taps(view):
    if view.promotions:
        return [each.button.command for each in view.promotions]
    squares = [to.square for to in view.board.destinations] or view.board.pickable
    return [gambit.Pick(square) for square in squares if view.board.pickable]


GAMES = {
    "checkers": Game(
        game_page("checkers"),
        _checkers_taps,
        (
            *map(checkers.PressPower, Power),
            *map(checkers.SetLevel, (CheckersLevel.EASY, CheckersLevel.NORMAL)),
            StartGame("pure", 0, None),
            StartGame("pure", 1, "normal"),
            StartGame("powers", 0, "normal"),
            checkers.Restore(),
            StartGame("pure", 1, "pip", odds=True),
            StartGame("powers", 0, "gus"),
            HandOver(0, "dash"),
            checkers.Cancel(),
            checkers.Redeem("jump"),
            checkers.Drop(0, 33),
        ),
        checkers.Undo(),
        checkers.Restart(),
        "1. 11-15 22-18 2. 15x22 25x18 1-0",
    ),
    "gambit": Game(
        game_page("gambit"),
        _gambit_taps,
        (
            *(HandOver(near, "easy") for near in (0, 1)),
            *(StartGame(rules, 0, None) for rules in ("goofy", "classic")),
            gambit.Promote(Kind.QUEEN),
            gambit.Pick(64),
            gambit.Pick(None),
            gambit.Dance(),
            StartGame("goofy", 0, "crumb"),
            StartGame("classic", 1, "gobbles", odds=True),
            StartGame("classic", 2, "nobody"),
            HandOver(1, "duchess"),
            gambit.Skip(),
        ),
        gambit.Undo(),
        gambit.Reset(),
        "1. f3 e5 2. g4 Qh4# 0-1",
    ),
    "biscuit": Game(
        biscuit.PAGE,
        lambda view: [choice.command for choice in view.choices],
        (biscuit.Press("easy"), biscuit.Press("hard")),
        biscuit.Press("undo"),
        biscuit.Press("restart"),
        '[Event "Tea"] 1. one three 2. three three 0-1',
    ),
}

from importlib import import_module

import pytest

from bonkcade.checkers.bot import levels
from bonkcade.server.online.hub import REFEREES
from tests.board.games import GAMES
from tests.online.conftest import server, start

__all__ = ["server", "start"]


@pytest.fixture(params=GAMES)
def game(request, monkeypatch):
    """The server knows the third game too, and no search takes long."""
    game = GAMES[request.param]
    monkeypatch.setitem(REFEREES, request.param, game.page.referee)
    monkeypatch.setattr(levels, "JUDGE_NODES", 1)
    monkeypatch.setattr(type(import_module(game.page.rest).KIT.coach), "nodes", 1)
    return game

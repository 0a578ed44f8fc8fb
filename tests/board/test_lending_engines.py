"""Searches borrow engines. Each is megabytes, which a browser doesn't give back."""

import gc
from itertools import zip_longest

import pytest

from bench.probes import search_of
from bonkcade.core.board.messages import StartGame
from bonkcade.core.engine.engine import Engine
from bonkcade.core.search import finish
from bonkcade.core.study import messages as study
from tests.board.games import GAMES
from tests.stand_in import PageStandIn

RULES = {"checkers": "powers", "gambit": "classic"}


@pytest.fixture
def lent(monkeypatch):
    """Which engines are out. As in a page that is searching, no cycle is collected."""
    lent, borrow, give_back = set(), Engine.__init__, Engine.__del__
    monkeypatch.setattr(Engine, "__init__", lambda e, *given: lent.add(id(e)) or borrow(e, *given))
    monkeypatch.setattr(Engine, "__del__", lambda e: lent.discard(id(e)) or give_back(e))
    gc.disable()
    yield lent
    gc.enable()


@pytest.mark.verdicts
@pytest.mark.parametrize("name", RULES)
def test_a_search_that_is_dropped_gives_its_engine_back(name, lent):
    game, tab = GAMES[name], PageStandIn(GAMES[name].page).open("1")
    strongest = StartGame(RULES[name], 1, "master", full_strength=True)

    def interrupt(*commands):
        for command in commands:
            assert tab.send(command, think=False) is None
            for _ in range(4):
                tab.think()

    def play_and_study():
        interrupt(strongest, game.restart)
        assert lent
        interrupt(study.OpenText(OPENINGS[name]), study.PlayOn())
        game.move(tab, FIRST)
        interrupt(study.CloseStudy(), study.CloseStudy(), StartGame(RULES[name], 0, None))
        return len(lent)

    assert play_and_study() == play_and_study() == play_and_study() <= 1


@pytest.mark.parametrize("game", ["checkers", "chess"])
def test_searches_that_take_turns_find_what_each_finds_alone(game):
    budgets, found = (9000, 14_000, 5000), {}

    def noting(nodes):
        found[nodes] = yield from search_of(game, nodes)

    list(zip_longest(*map(noting, budgets)))
    assert found == {nodes: finish(search_of(game, nodes)) for nodes in budgets}

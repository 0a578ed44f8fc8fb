"""Searches borrow engines. Each is megabytes, which a browser doesn't give back."""

import gc
from itertools import zip_longest

import pytest

from bench.probes import search_of
from bonkcade.checkers.table import commands as checkers
from bonkcade.core.board.messages import StartGame
from bonkcade.core.engine.engine import Engine
from bonkcade.core.search import finish
from bonkcade.core.study import messages as study
from bonkcade.gambit.table import commands as gambit
from tests.board.games import GAMES
from tests.stand_in import PageStandIn

# Each game's rules, and a first move.
TABLES = {
    "checkers": ("pure", (checkers.Pick(9), checkers.Pick(13))),
    "gambit": ("classic", (gambit.Pick(8), gambit.Pick(24))),
}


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
@pytest.mark.parametrize("name", TABLES)
def test_a_search_that_is_dropped_gives_its_engine_back(name, lent):
    game, tab = GAMES[name], PageStandIn(GAMES[name].page).open("1")
    rules, first_move = TABLES[name]
    strongest = StartGame(rules, 1, "master", full_strength=True)

    def interrupt(*commands):
        for command in commands:
            assert tab.send(command, think=False) is None
            for _ in range(4):
                tab.think()

    def play_and_study():
        interrupt(strongest, game.restart)
        assert lent
        interrupt(study.OpenText(game.file), study.GoTo(0), study.PlayOn())
        interrupt(*first_move)
        assert tab.session.busy
        interrupt(study.EndReview(), StartGame(rules, 0, None))
        while tab.session.busy:
            tab.think()
        return len(lent)

    assert [play_and_study() for _ in range(3)] == [0, 0, 0]


@pytest.mark.parametrize("game", ["checkers", "chess"])
def test_an_engine_that_was_dropped_in_a_cycle_works_for_its_next_user(game):
    expected, cycle = finish(search_of(game, 3000)), [search_of(game, 3000)]
    next(cycle[0])
    cycle.append(cycle)
    del cycle
    gc.collect()
    assert finish(search_of(game, 3000)) == expected


@pytest.mark.parametrize("game", ["checkers", "chess"])
def test_searches_that_take_turns_find_what_each_finds_alone(game):
    budgets, found = (9000, 14_000, 5000), {}

    def noting(nodes):
        found[nodes] = yield from search_of(game, nodes)

    list(zip_longest(*map(noting, budgets)))
    assert found == {nodes: finish(search_of(game, nodes)) for nodes in budgets}

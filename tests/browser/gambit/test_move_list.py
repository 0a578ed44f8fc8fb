"""A long game's move list."""

from playwright.sync_api import expect

from bench.moves import long_game
from tests.browser.rigs import storing
from tests.gambit.tab import GambitTab


def test_the_first_moves_of_a_long_game_are_drawn_when_someone_goes_back_to_them(visit):
    tab, (*moves, last) = GambitTab(rules="classic"), long_game(201)
    for move in moves:
        tab.pick(f"{move[:2]} {move[2:]}")
    game = visit(script=storing("gambit", tab.stored)).open()
    rows = game.page.locator("#moves li")
    expect(rows.last).to_be_in_viewport()
    assert rows.count() < 100
    rows.last.hover()
    game.page.mouse.wheel(0, -10_000)
    expect(rows).to_have_count(100)
    game.play(last)
    expect(rows.last).to_contain_text("101.")
    expect(rows.last).to_be_in_viewport()

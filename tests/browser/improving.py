"""The screens of a player who has a rating and a habit."""

from playwright.sync_api import expect

from bonkcade import checkers, gambit
from bonkcade.checkers.table import commands as checkers_commands
from bonkcade.core.board.messages import StartGame
from bonkcade.core.store import ARCADE_KEYS
from bonkcade.gambit.rules.board import SQUARE_NAMES
from bonkcade.gambit.table.commands import Pick, Promote
from bonkcade.games import game_page
from tests.board.test_rating import SAMPLE
from tests.stand_in import PageStandIn

PICKS = {"checkers": checkers_commands.Pick, "gambit": Pick}
STORE = "(saves) => { for (const key in saves) localStorage[`bonkcade/${key}`] = saves[key]; }"


def with_a_record(game):
    owner = "/guest" if game.path == "checkers" else ""
    saves = {f"{game.path}/{key}{owner}": SAMPLE[key] for key in ("rating", "reviewed")}
    game.page.evaluate(STORE, saves)
    return game.open(mode=None)


def before_a_first_win(name):
    """The saves, and the squares of the move that wins."""
    api, rules = (checkers, "pure") if name == "checkers" else (gambit, "classic")
    tab = PageStandIn(game_page(name)).open("1")
    tab.send(StartGame(rules, 0, api.RIVALS[0].id))
    while not tab.screen.play.result:
        saves = {
            k if k.startswith(ARCADE_KEYS) else f"{name}/{k}": v for k, v in tab.stored.items()
        }
        move = api.best_move(api.Position.from_fen(tab.view.fen), "hard", seed=1)
        squares = move.path if name == "checkers" else (move.origin, move.target)
        for square in squares:
            tab.send(PICKS[name](square))
        if getattr(move, "promotion", None):
            tab.send(Promote(move.promotion))
        tab.wait(5000)
    return saves, squares if name == "checkers" else [SQUARE_NAMES[each] for each in squares]


def first_win(game):
    """The fullest card: a rating, crowns, a trophy and prizes."""
    saves, squares = before_a_first_win(game.path)
    game.page.goto(f"{game.site}notices.txt")
    game.page.evaluate("localStorage.clear()")
    game.page.evaluate(STORE, saves)
    game.open(mode=None).tap(*squares)
    game.advance(9000)
    first_rating = game.says("Your first rating: {n}, provisional.").partition("{")[0]
    expect(game.page.locator("#result")).to_contain_text(first_rating)
    yield "first win"


def improving(game):
    yield from first_win(game)
    with_a_record(game).press("Play")
    yield "rivals, with a rating"
    game.page.keyboard.press("Escape")
    game.advance()
    game.press_in_sheet("Puzzles")
    game.page.locator("#habit").wait_for()
    yield "puzzles, with a habit"
    game.page.keyboard.press("Escape")
    game.advance()

"""The screens of a game by link. One browser plays both sides."""

from playwright.sync_api import expect


def arrive(game, link):
    game.page.evaluate("hash => { location.hash = hash; }", link.partition("#")[2])


def by_link(game, first, reply, other_reply):
    """Each move is its squares."""
    page = game.page
    game.press_in_sheet("Play by link")
    yield "play by link"
    game.press("Start a game")
    game.advance(1500)
    link = game.tap(*first)["link"]
    game.advance(1000)
    yield "link to send"
    game.press("Game menu")
    yield "link's menu"
    arrive(game, link)
    game.button("Play their side").wait_for()
    yield "own link"
    game.press("Play their side")
    game.advance(3000)
    taken_back = game.tap(*reply)["link"]
    game.press("Undo")
    game.advance(1000)
    game.tap(*other_reply)
    game.press("Game menu")
    link = game.press("Offer a draw")["link"]
    arrive(game, link)
    expect(page.locator("#by-link")).to_contain_text(game.says("Watch…"))
    game.advance(3000)
    yield "draw offered by link"
    arrive(game, taken_back)
    game.button("Keep my game").wait_for()
    yield "rewritten link"
    game.press("Keep my game")
    game.press("Accept")
    game.advance(3000)
    yield "link's result"
    arrive(game, game.press("Rematch")["link"])
    expect(page.locator("#by-link")).to_contain_text(game.says("Watch…"))
    game.advance(3000)
    game.press("Review")
    yield "review, with a rematch on offer"
    game.press("Play on")
    game.advance(3000)  # The camera swings round to the side that is to move.
    yield "try-out, with a rematch on offer"
    game.press("Accept rematch")
    game.advance(3000)
    game.press_in_sheet("Play by link")
    yield "games by link"
    page.keyboard.press("Escape")
    game.press("Game menu")
    game.press("Leave it for later")


def checkers_by_link(game):
    yield from by_link(game.open(), (11, 15), (24, 20), (21, 17))


def gambit_by_link(game):
    yield from by_link(game.open(), ("e2", "e4"), ("e7", "e5"), ("c7", "c5"))

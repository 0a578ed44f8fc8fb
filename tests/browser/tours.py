"""Each tour plays its way through a game's screens, and stops at each with its name."""

from playwright.sync_api import expect

from bench.gym.players import EXPERT, Person
from bonkcade.games import game_page
from bonkcade.gym import Run, write_recording
from tests.browser.improving import improving
from tests.browser.link_tours import checkers_by_link, gambit_by_link
from tests.browser.outing_tour import outing
from tests.browser.run_tour import bonk_run
from tests.online.devices import Device
from tests.progress.test_samples import sample
from tools.driver import BonkRun, Checkers, Gambit, Gym, Player

MANY_GAMES = '[White "Ann"]\n1. {0} *\n\n[White "Bo"]\n1. {0} *\n'
STORE = "(saves) => { for (const key in saves) localStorage[`bonkcade/${key}`] = saves[key]; }"


def escape(game):
    game.page.keyboard.press("Escape")
    game.advance()


def round_the_board(game, first_move):
    """The dialogs that both board games have."""
    game.press("Menu")
    yield "menu"
    escape(game)
    game.press("Play")
    yield "rivals"
    for part in ("Friends", "Learn"):
        game.control("tab", part).click()
        yield part.lower()
    escape(game)
    for name in ("With a clock", "Play a friend", "Quick match"):
        game.press_in_sheet(name)
        game.control("radio", "Custom").check()
        yield name.lower()
        escape(game)
    for name in ("Puzzles", "Bonk School", "Study"):
        game.press_in_sheet(name)
        yield name.lower()
        if name != "Study":
            escape(game)
    game.control("textbox", "Moves or a FEN").fill(MANY_GAMES.format(first_move))
    game.press("Open")
    yield "open file"
    game.press("Close the file")
    escape(game)


def with_a_clock(game, *squares):
    game.press_in_sheet("With a clock")
    game.press("3+2")
    game.tap(*squares)
    game.advance(2000)
    yield "clock"


def online(game, *squares):
    game.press_in_sheet("Quick match")
    game.press("1+0")
    yield "search"
    escape(game)
    yield "playing during a search"
    game.press_in_sheet("Looking for a match")
    game.press("Stop looking")
    escape(game)
    game.press_in_sheet("Play a friend")
    game.control("radio", "10+0", "#friend").check()
    game.press("Create match")
    game.page.locator("#invitation input").wait_for()
    yield "invitation"
    friend = Device(game.site, game_page(game.path), {}).join(game.state["online"]["match"]["id"])
    expect(game.page.locator("#friend")).to_be_hidden()
    game.advance(2000)
    game.tap(*squares)
    friend.until(lambda: friend.view.log)
    game.advance(1000)
    yield "match"
    game.press("Match menu")
    yield "match menu"
    escape(game)
    friend.do("resign")
    expect(game.page.locator("#match")).to_contain_text(game.says("Rematch"))
    game.advance(1000)
    yield "match's result"
    friend.hang_up()


def after_the_end(game):
    yield "result"
    game.page.locator("#result .prize").first.click()
    game.advance()
    game.advance(2000)
    yield "wardrobe"
    escape(game)
    game.press("Share")
    game.control("textbox", "Link").wait_for()
    yield "share"
    escape(game)
    game.press("Review")
    game.press("Next mistake")
    game.advance(1000)
    yield "review"
    game.press("Show why")
    game.advance(500)
    yield "line"
    escape(game)
    game.press("Play on")
    game.advance(1500)
    yield "try-out"
    game.press("Done")
    game.practise("Puzzles", "Today's puzzle")
    game.advance(1000)
    yield "puzzle"
    game.press("Show me")
    game.advance(20_000)
    yield "puzzle's end"
    game.press("Done")


def checkers(game):
    game.open()
    yield "first visit"
    yield from round_the_board(game, "11-15")
    game.press("Account")
    yield "account"
    escape(game)
    game.redeem("please")
    game.advance(5000)
    yield "first tokens"
    game.tap(11, 15)
    game.advance(300)
    yield "thinking"
    game.wait_for_bot()
    game.press("Restart")
    game.advance(1000)
    yield "restarted"
    game.challenge("Pip", "Pure")
    game.tap(11, 15)
    game.wait_for_bot()
    yield "pure"
    yield from with_a_clock(game, 11, 15, 24, 20)
    game.practise("Bonk School", "Powers")
    yield "lesson"
    game.press("Done")
    game.open(fen="B:W23:B14,1", mode="two-players")
    game.tap(14, 18, 23, 14, 1, 5, 14, 9, 5, 14)
    game.advance(5000)
    yield from after_the_end(game)
    yield from improving(game)
    yield from online(game, 11, 15)


def gambit(game):
    game.open(mode=None)
    yield "first visit"
    yield from round_the_board(game, "e4")
    game.play("e2e4")
    game.advance(400)
    yield "thinking"
    game.wait_for_bot()
    yield from with_a_clock(game, "e2", "e4", "e7", "e5")
    game.open(fen="4k3/P7/8/8/8/8/8/4K3 w - - 0 1", rules="classic")
    game.play("a7a8")
    yield "promotion"
    game.open(rules="goofy")
    game.press_in_sheet("Two players")
    game.play("e2e4 f7f6 d1h5 a7a6 h5e8")
    game.advance(600)
    yield "bonk cam"
    game.advance(12_000)
    yield from after_the_end(game)
    game.page.locator("#view-switch").click()
    game.challenge("Duchess Meringue")
    game.advance(1000)
    yield "flat board"
    yield from online(game, "e2", "e4")


def gym(game):
    game.open(mode=None).advance(3000)
    yield "first visit"
    game.press("Menu")
    yield "menu"
    escape(game)
    for name in ("Wardrobe", "Leaderboard", "Settings"):
        game.choose(name)
        yield name.lower()
        escape(game)
    game.choose("Daily run")
    game.get_under()
    yield "run"
    game.press("Pause")
    yield "paused"
    game.press("Resume")
    game.give_up()
    game.advance(1500)
    yield "daily's result"
    game.choose("Watch")
    yield "replay"
    run = Person(Run(1, mode="gauntlet"), EXPERT, 1).play(until=lambda run: run.level == 3)
    game.page.evaluate(STORE, {"gym/run": write_recording(run.recording())})
    game.open(mode="gauntlet").press("Resume")
    game.advance(4000)
    yield "boss"
    game.give_up()
    game.advance(1500)
    yield "gauntlet's result"


def lobby(player):
    player.page.goto(player.site)
    yield "first visit"
    player.page.evaluate(STORE, sample(3)["stored"])
    player.page.reload()
    yield "returning"
    for name in ("Wardrobe", "Trophies", "Settings"):
        player.page.keyboard.press("Escape")
        player.control("button", name).click()
        yield name.lower()
    player.button("Saves").click()
    player.button("Export to a file").wait_for()
    yield "saves"


TOURS = [(Checkers, checkers), (Gambit, gambit), (Gym, gym), (Player, lobby), (Player, outing)]
TOURS += [(Checkers, checkers_by_link), (Gambit, gambit_by_link), (BonkRun, bonk_run)]

"""Bonk Run by mouse, finger and keyboard."""

from time import time

from playwright.sync_api import expect

from bench.run.players import PLAYERS
from bonkcade.gambit import BonkRun
from bonkcade.gambit.run.bonk_run import Phase
from tests.browser.rigs import axe_violations, touch
from tests.browser.run_tour import blunders, open_at
from tools.driver import Gambit

STEADY = PLAYERS["steady"]


def squares(game):
    return {piece["square"] for piece in game.state["cake"]["pieces"]}


def test_clicks_play_the_same_run_as_cpython_into_the_second_battle(game):
    game.page.goto(game.site)
    game.page.get_by_role("link", name="Bonk Run").click()
    assert game.wait_until_ready().state["rival"]["id"] == "crumb"
    run, state = BonkRun(1), game.open().state
    while len(run.actions) < 4 or run.number < 2 or not run.state.battle.round:
        assert (state["legal_actions"], state["score"]) == (run.legal_actions(), run.score)
        action = STEADY.act(run)
        run, state = run.play(action), game.act(action)
    assert game.reload().state["legal_actions"] == run.legal_actions()
    assert set(game.state["targets"]) == set(game.state["cake"]["squares"])


def test_a_finger_taps_drags_and_holds_to_see_more(visit):
    game = visit((390, 844), touch=True).open()
    action = STEADY.act(BonkRun(1))
    (x, y), there = game.point(action[:2]), game.point(action[2:])
    touch(game, (x, y), (x + 6, y))
    assert game.advance()["cake"]["selected"] == action[:2]
    option = next(it for it in game.state["cake"]["options"] if it["square"] == action[2:])
    finger = game.page.context.new_cdp_session(game.page)
    for kind, points, seconds in (("Start", [there], 0), ("End", [], 1)):
        spots = [{"x": x, "y": y} for x, y in points]
        event = {"type": f"touch{kind}", "touchPoints": spots, "timestamp": time() + seconds}
        finger.send("Input.dispatchTouchEvent", event)
    expect(game.page.locator("#note .is-preview")).to_have_text(f"{option['text']} Tap it to move.")
    assert game.advance()["cake"]["last_move"] == []
    touch(game, (x, y), ((x + there[0]) / 2, (y + there[1]) / 2), there)
    assert game.advance()["cake"]["last_move"] == [action[:2], action[2:]]


def test_the_keyboard_plays_a_battle_and_the_picks_and_all_of_it_is_spoken(game):
    def enter(square):
        game.page.keyboard.press("ArrowUp")
        for key, times in (("Left", 6), ("Down", 6), ("Right", "abcdefg".index(square[0]))):
            for _ in range(times):
                game.page.keyboard.press(f"Arrow{key}")
        for _ in range(int(square[1]) - 1):
            game.page.keyboard.press("ArrowUp")
        label = game.page.evaluate("document.activeElement.ariaLabel")
        game.page.keyboard.press("Enter")
        game.advance()
        return label

    _run, rest = open_at(game, lambda run: run.number == 1 and run.state.phase is Phase.BATTLE)
    enter(rest[0][:2])
    assert "That wins the battle!" in enter(rest[0][2:])
    expect(game.page.locator("#spoken")).to_contain_text("their king")
    while game.wait_for_turn()["phase"] != "battle":
        expect(game.page.locator("#run-sheet-title")).to_be_focused()
        assert axe_violations(game) == []
        game.page.keyboard.press("Tab")
        game.page.keyboard.press("Enter")
        game.advance()
    assert game.page.evaluate("document.activeElement.role") == "gridcell"


def test_a_double_tap_does_not_lose_the_king(game):
    run, _rest = open_at(game, blunders)
    move, before = blunders(run)[0], squares(game)
    game.tap(move[:2])
    game.page.mouse.dblclick(*game.point(move[2:]))
    assert game.advance()["note"]["title"] == "That would lose your king!"
    assert (game.press("Think again")["cake"]["asked"], squares(game)) == (None, before)


def test_a_new_run_in_the_middle_of_a_show_leaves_nothing_of_the_old(game):
    action = STEADY.act(BonkRun(1))
    game.open().tap(action[:2], action[2:])
    game.press_in_menu("Choose a run")
    fresh = game.press("Start")
    later = game.advance(5000)
    assert (later["cake"], later["acts"]) == (fresh["cake"], [])


def test_a_won_run_makes_a_link_that_chess_hands_over(game, visit):
    _run, (last,) = open_at(game, lambda run: not run.ending)
    assert game.act(last)["mode"] == "game_over"
    game.press("Share")
    link = game.page.get_by_role("textbox", name="Link").input_value()
    friend = visit(beside=game)
    Gambit(friend.page, friend.site).open()
    with friend.page.expect_event("load"):
        friend.page.evaluate("link => { location.hash = new URL(link).hash }", link)
    friend.wait_until_ready()
    expect(friend.page.locator("#toast")).to_contain_text("Your friend's army is waiting")
    assert "mode=run" in friend.page.url
    assert friend.reload().state["heading"].endswith("A friend's challenge")

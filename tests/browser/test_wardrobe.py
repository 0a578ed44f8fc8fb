"""The wardrobe opens from a result card and from the lobby, and its locked things lead on."""

import pytest
from playwright.sync_api import expect

from bonkcade.core.arcade.trophies import SHELF, Shelf
from bonkcade.core.board.ladder import LADDER, Crown, Ladder
from bonkcade.core.cards import CARD, Card
from bonkcade.core.wardrobe.closet import THINGS
from tests.browser.rigs import axe_violations
from tests.browser.tours import STORE
from tests.wardrobe.test_winning import PIPS_GIFT, won_by

PHONE = (390, 844)


def thing(tab, name):
    return tab.page.locator(f'#wardrobe [data-thing="{name}"]')


def test_a_prize_is_put_on_from_its_card_and_a_locked_one_leads_to_its_goal(visit):
    game, prize = visit(PHONE), won_by("checkers/wins", 1)
    game.open(fen="B:W18:B14,1", mode="two-players").tap(14, 23)
    game.advance(3000)
    expect(game.page.locator("#result .is-next")).to_contain_text("1 of ")
    game.press(f"{THINGS[prize].name} Try it on")
    expect(thing(game, prize)).to_have_attribute("aria-pressed", "true")
    for ms, opacity in ((900, "0"), (1100, "1")):  # The card gives way, for a look at the board.
        game.advance(ms)
        expect(game.page.locator("#result")).to_have_css("opacity", opacity)
    assert (game.state["looks"][0], axe_violations(game)) == ({"set": prize}, [])

    thing(game, won_by("checkers/crowns/vix", 3)).click()
    expect(game.button("Play Vix")).to_be_visible()
    expect(game.page.get_by_role("img", name="three crowns win Vix's gift wrap")).to_be_visible()
    game.page.keyboard.press("Escape")
    expect(game.page.locator("#result .is-new")).to_have_count(0)
    game.page.locator("#result .is-next").click()
    thing(game, "buttons").click()
    expect(game.page.locator("#toast")).to_have_text("For Buttons: Capture 5 pieces.")
    game.press_in_menu("Wardrobe")
    thing(game, won_by("checkers/solved", 3)).click()
    expect(game.page.get_by_role("dialog", name="Puzzles")).to_contain_text("Puzzles for you")


@pytest.mark.parametrize("by_way_of", ["", "gambit/?clock=manual&quality=lowest"])
def test_what_an_earlier_release_earned_is_there_with_the_board_that_was_chosen(visit, by_way_of):
    tab = visit(PHONE)
    tab.page.goto(tab.site)
    expect(tab.button("Wardrobe")).to_be_hidden()
    saves = {
        "checkers/ladder/guest": LADDER.write(Ladder({"pip": tuple(Crown)})),
        "checkers/card": CARD.write(Card(None, ("3 crowns",))),
        "arcade/trophies": SHELF.write(Shelf(("checkers-triple",))),
        "settings/v1/board": "candy",
    }
    expect(tab.button("Calendar of stamps")).to_be_hidden()
    tab.page.evaluate(STORE, saves)
    tab.page.goto(tab.site + by_way_of)
    if by_way_of:
        tab.wait_until_ready().press_in_menu("Wardrobe")
        tab.page.locator("#wardrobe .tabs button").first.click()
        tab.page.get_by_role("link", name="Collect what you have won there").click()
    else:
        tab.button("Wardrobe").click()
    expect(thing(tab, "candy")).to_have_attribute("aria-pressed", "true")
    expect(thing(tab, PIPS_GIFT)).to_contain_text("New")
    thing(tab, PIPS_GIFT).click()
    expect(thing(tab, PIPS_GIFT)).to_have_attribute("aria-pressed", "true")
    thing(tab, won_by("checkers/crowns/gus", 3)).click()
    expect(tab.button("Play Gus")).to_be_visible()
    assert tab.state["looks"] == [{"set": PIPS_GIFT, "board": "candy"}, {}]

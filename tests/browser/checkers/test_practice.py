from tests.browser.rigs import SIZES, assert_all_fit, axe_violations


def test_the_lesson_on_powers_leads_to_the_first_rival(visit):
    game = visit((390, 844)).open()
    game.practise("Bonk School", "Powers")
    game.advance(500)
    assert axe_violations(game) == []
    for size in [*SIZES, (640, 360), (390, 844)]:
        game.page.set_viewport_size({"width": size[0], "height": size[1]})
        assert_all_fit(game, ["#table", "#powers", "#practice"], size)
    for power, squares in (
        ("pop", [15]),
        ("freeze", [13, 17, 17, 26]),
        ("shift", [22, 18, 15, 22]),
    ):
        game.use(power)
        for square in squares:
            game.tap(square)
            game.advance(400)
        state = game.press("Play Pip" if power == "shift" else "Next")
    assert (state["play"]["seated"], state["tokens"]["red"]) == ("pip", 0)

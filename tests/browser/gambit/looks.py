"""Reads what the screen really shows."""

from tests.browser.rigs import picture


def is_near(rgb, hex_colour, tolerance=24):
    expected = bytes.fromhex(hex_colour.removeprefix("#"))
    return all(abs(got - wanted) <= tolerance for got, wanted in zip(rgb, expected, strict=True))


def assert_shows_the_empty_middle(game):
    """Ranks 4 and 5 hold no piece, mark or party light."""
    shown, targets = picture(game), game.state["targets"]
    for square, colour in {"d4": "#7c3568", "e4": "#ffd58f", "d5": "#ffd58f"}.items():
        assert is_near(shown.getpixel(targets[square]), colour), square

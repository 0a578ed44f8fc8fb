"""On every screen, at every size, each control is whole, uncovered and big enough for a finger."""

from pathlib import Path

import pytest

from tests.browser.link_tours import checkers_by_link
from tests.browser.rigs import axe_violations
from tests.browser.tours import TOURS
from tools.driver import Checkers

FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8").rstrip(";\n")
PHONE = (390, 844)
SIZES = [(320, 568), PHONE, (844, 390), (1040, 560), (1280, 720)]
CASES = [(*toured, language) for language in ("en", "de") for toured in TOURS]
CASES += [(Checkers, checkers_by_link, "fr")]  # A review's buttons are widest in French.


def inspect(game, size):
    game.resize(size)
    game.page.evaluate("new Promise(requestAnimationFrame)")
    return game.page.evaluate(f"({FAULTS})()")


@pytest.mark.parametrize(
    ("driver", "tour", "language"), CASES, ids=[f"{it[1].__name__}-{it[2]}" for it in CASES]
)
def test_no_control_is_clipped_covered_or_small(visit, tour, language):
    game, faults = visit(touch=True, language=language), {}
    for screen in tour(game):
        for size in SIZES:
            found = inspect(game, size)
            faults |= {(screen, size): found["faults"]} if found["faults"] else {}
            if (screen, size) == ("first visit", PHONE):
                assert len(found["controls"]) <= 6, found["controls"]
                assert axe_violations(game) == []
    assert faults == {}


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ({"scale": "0.8"}, "is 35 by 35"),
        ({"translate": "30px"}, "is off screen"),
        (
            {"translate": "-60px", "position": "relative", "zIndex": "-1"},
            "is under button",
        ),
    ],
)
def test_each_kind_of_fault_is_found(game, style, fault):
    game.open().button("Menu").evaluate("(button, to) => Object.assign(button.style, to)", style)
    assert [each for each in inspect(game, PHONE)["faults"] if fault in each]

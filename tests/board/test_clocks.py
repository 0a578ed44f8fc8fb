"""Two players' clocks on one device, and the history of finished games."""

import chess
import pytest

from bonkcade.core.board.clocks import TimeControl, flagged
from bonkcade.core.board.messages import HandOver, StartGame
from bonkcade.core.session import File
from bonkcade.core.study.messages import Export, ReviewPast
from bonkcade.core.study.past_games import GAMES_A_PAGE
from bonkcade.gambit.rules.game import ChessReferee
from bonkcade.gambit.table import commands
from bonkcade.games import game_page
from tests.online.devices import Device

OPENINGS = {
    "gambit": ("classic", ["e2", "e4", "e7", "e5"], ["g1", "f3"]),
    "checkers": ("powers", [9, 13, 24, 20], [11, 15]),
}


def under_way(game, clock, stored=None):
    page, (rules, opening, _) = Device(None, game_page(game), stored), OPENINGS[game]
    page.send(StartGame(rules, 0, None, clock=clock))
    page.wait(2000)
    assert page.tap(*opening) is None
    return page


@pytest.mark.parametrize("game", OPENINGS)
def test_time_is_charged_kept_through_a_reload_and_runs_out(game):
    page = under_way(game, TimeControl(10, 1))
    page.wait(3000)
    assert page.open().screen.play.clocks.left_ms == (7000, 10_000)
    page.tap(*OPENINGS[game][2])
    page.wait(10_000)
    for screen in (page.screen, page.open().screen):
        assert (screen.play.clocks.left_ms, screen.game.result.reason) == (
            (8000, 0),
            "Black ran out of time.",
        )
    page.send(Export())
    text = " ".join(page.seen(File)[0].text.split())
    assert all(part in text for part in ('"10+1"', '"time forfeit"', "{[%clk 0:00:08]}"))
    page.send(page.screen.play.result.buttons[0].command)
    assert page.screen.play.clocks.left_ms == (10_000, 10_000)


def test_a_bot_that_takes_over_ends_the_clock():
    page = under_way("gambit", TimeControl(5, 0))
    page.send(HandOver(0, "easy"))
    page.wait(6000)
    assert (page.screen.play.clocks, page.view.outcome) == (None, None)


@pytest.mark.parametrize("clock", [None, TimeControl(60, 0)])
def test_bonk_cam_never_costs_time(clock):
    page = under_way("gambit", clock)
    page.tap("d1", "g4", "d8", "h4", "g4", "h4")
    assert page.view.bonk_cam == (clock is None)


@pytest.mark.parametrize(
    "black",
    ["4k3/8", "4k3/7p", "4kn2/8", "4kb2/8", "2b1kb2/8", "3nkn2/8", "4kr2/8"],
)
@pytest.mark.parametrize("white", ["Q3K3", "R3K3", "2B1K2Q", "4KB1Q", "1N2K2Q"])
def test_a_flag_against_a_side_that_cant_mate_is_a_draw_in_classic_alone(white, black):
    referee, fen = ChessReferee(), f"{black}/8/8/8/8/8/{white} w - - 0 1"
    results = [
        referee.result(flagged(referee, referee.begin(r, fen))) for r in ("classic", "goofy")
    ]
    drawn = chess.Board(fen).has_insufficient_material(chess.BLACK)
    assert results == ["1/2-1/2" if drawn else "0-1", "0-1"]


def test_the_latest_finished_games_can_be_reviewed_and_exported():
    stored = {}
    for seconds in range(1, GAMES_A_PAGE + 3):
        page = under_way("gambit", TimeControl(seconds, 0), stored)
        page.now += 60_000 * seconds
        page.wait(1000 * seconds)
    page.send(commands.Reset())
    assert len(page.open().screen.study.history) == GAMES_A_PAGE
    page.send(ReviewPast(1), think=False)
    page.send(Export(), think=False)
    assert page.screen.panel.labels[-1].endswith("e5")
    assert f'"{GAMES_A_PAGE + 1}+0"' in page.seen(File)[0].text

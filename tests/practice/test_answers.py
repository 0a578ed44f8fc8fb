"""A puzzle takes any move that is as good as its solution."""

from dataclasses import replace

import pytest

from bonkcade.checkers import Position
from bonkcade.checkers.practice.syllabus import SYLLABUS
from bonkcade.core.arcade.messages import LinkMade, MakeLink, OpenLink
from bonkcade.core.practice.messages import AskHint, Marked, ShowSolution
from bonkcade.core.practice.rows import Row, parse_row, write_row
from bonkcade.gambit.practice import syllabus as chess
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab
from tests.practice.test_dailies import RELEASED
from tests.practice.test_practice import kept, settle, shown, sit_at, tap_out
from tools.puzzles.checkers.checking import checked, opened
from tools.puzzles.checkers.solving import Solver
from tools.puzzles.checkers.sorting import Collection
from tools.puzzles.chess import with_other_mates
from tools.puzzles.table import read_table

ROWS = {row.id: row for row in read_table("checkers")}
TWO_WAYS, LONG_WAY = ROWS["69862d73"], ROWS["161d358c"]
TWO_FOR_ONE = parse_row("645 id - shot 10-14,23-18,14x23,26x19x10 B:W21,22,23,26,30:B1,2,10,12,15")


def other_way():
    return next(line for line in TWO_WAYS.lines if line[0] == "24-19")


def at_puzzle(row=TWO_WAYS):
    return sit_at(CheckersTab, SYLLABUS.puzzle(write_row(row)))


def play(tab, line):
    for move in line[::2]:
        assert settle(tab).phase == "solving"
        tap_out(tab, move)
    return settle(tab)


def test_another_way_to_win_counts_in_full():
    tab = at_puzzle()
    praise = "That wins too! The move I had in mind was D6–C5."
    assert (play(tab, other_way()).phase, shown(tab).text) == ("solved", praise)
    assert all(mark.right for mark in tab.seen(Marked))
    assert "(+" in shown(tab).tally
    fen = tab.view.fen
    assert (tab.reload().view.fen, shown(tab).text, kept(tab).rated) == (fen, praise, 1)


def test_help_follows_the_way_that_was_chosen_and_a_bad_move_is_still_wrong():
    assert play(at_puzzle(), ["29-25"]).text == "Not that one. Have another go."
    tab, line = at_puzzle(LONG_WAY), LONG_WAY.lines[1]
    play(tab, line[:1])
    tab.send(AskHint())
    assert str(tab.mode.right_move()) == line[2]
    tab.send(ShowSolution())
    assert (settle(tab).phase, len(tab.view.log)) == ("shown", 1 + len(line))


def test_another_way_that_soon_wins_a_piece_goes_on_until_it_has():
    tab, line = at_puzzle(LONG_WAY), LONG_WAY.lines[1]
    assert play(tab, line[:-2]).phase == "solving"
    assert play(tab, line[-1:]).phase == "solved"


def test_every_line_of_a_puzzle_can_be_reached():
    """So the other side has one reply to each move, and no line stops where another goes on."""
    for row in (row for row in ROWS.values() if len(row.lines) > 1):
        replies = {}
        for line in row.lines:
            for at in range(1, len(line) + 1, 2):
                assert replies.setdefault(line[:at], line[at : at + 1]) == line[at : at + 1], row.id


@pytest.mark.parametrize("is_released", [True, False])
def test_a_link_takes_the_other_answers_too(is_released):
    sender, receiver = at_puzzle(), CheckersTab()
    sender.send(MakeLink())
    link = RELEASED["link_to_69862d73"] if is_released else sender.seen(LinkMade)[-1].fragment
    receiver.send(OpenLink(link))
    assert play(receiver.reload(), other_way()).phase == "solved"


def test_a_puzzle_that_was_saved_with_a_wrong_solution_is_mended():
    old = replace(SYLLABUS.puzzle(write_row(TWO_WAYS)), line=("29-25",), others=None)
    tab = sit_at(CheckersTab, old)
    assert play(tab, ["29-25"]).phase == "solving"
    assert play(tab, TWO_WAYS.lines[0]).text == "Squeezed!"


def test_an_equally_quick_mate_is_found_and_accepted():
    ladder = Row(
        500, "id", "mate", "8/7k/8/8/8/8/R7/1R2K3 b - -", "h7h8", (("a2a7", "h8g8", "b1b8"),)
    )
    row = with_other_mates(ladder)
    assert {line[0] for line in row.lines} == {"a2a7", "b1b7"}
    tab = sit_at(GambitTab, chess.puzzle(write_row(row)))
    assert play(tab, ["b1b7", "h8g8", "a2a8"]).phase == "solved"


def test_checking_mends_a_wrong_solution_and_leaves_a_right_one():
    wrong = replace(TWO_FOR_ONE, lines=(("21-17", "14x21", "22-18"),))
    assert checked(wrong, 10_000) == checked(TWO_FOR_ONE, 10_000) == TWO_FOR_ONE
    level = replace(TWO_FOR_ONE, fen=Position.start().fen(), lead_in="11-15", lines=(("22-18",),))
    assert checked(level, 10_000) is None


def test_a_position_with_two_answers_is_not_mined():
    start, line = opened(TWO_FOR_ONE)
    assert Solver(10_000).only_line(start) == line
    assert Solver(10_000).only_line(opened(ROWS["5f9e04f3"])[0]) is None


def test_a_puzzle_is_like_itself_with_the_colours_changed():
    collection = Collection()
    collection.add(*opened(TWO_FOR_ONE))
    turned = parse_row("645 id - shot 23-19,10-15,19x10,7x14x23 W:W32,31,23,21,18:B12,11,10,7,3")
    assert collection.has_like(*opened(turned))
    assert not collection.has_like(*opened(TWO_WAYS))


def test_an_ending_takes_any_win_that_is_as_quick():
    cornered = parse_row("500 id - ending 25-29,17-22,29-25,22x29 B:WK17,K26:BK25")
    assert ("26-22", "29-25", "22x29") in checked(cornered).lines
    assert {len(line) for line in checked(cornered).lines} == {3}

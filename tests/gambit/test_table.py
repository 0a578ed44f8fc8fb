"""Taps, refusals, undo and the bot's seat."""

import pytest

from bonkcade.core.board.messages import StartGame
from bonkcade.core.session import Notice, Tick
from bonkcade.gambit import Position
from bonkcade.gambit.rules.board import Kind
from bonkcade.gambit.table.commands import Pick, Promote, Reset, Undo
from bonkcade.gambit.table.events import Moved, Refused
from bonkcade.gambit.table.jokes import DECKS, Deck
from tests.gambit.tab import GambitTab

START = Position.start("goofy").fen()
CASTLING = "4k3/8/8/8/8/8/8/R3K2R w KQ"


def test_a_selected_piece_shows_its_moves_and_captures():
    tab = GambitTab()
    tab.pick("e2 e4 d7 d5 g1 e4")
    board = tab.view.board
    assert [(to.square, to.capture) for to in board.destinations] == [(35, True), (36, False)]
    assert (board.last_move, board.labels[35]) == ((51, 35), "d5, black pawn, capture")
    assert [tab.piece(at).feeling for at in ("e4", "d5", "e1")] == ["worried"] * 2 + ["happy"]
    tab.send(Pick(None))
    assert tab.view.board.selected is None


@pytest.mark.parametrize(
    ("fen", "rules", "taps", "reason", "cause"),
    [
        (None, "goofy", "e7", "not_your_piece", "White's turn"),
        (None, "goofy", "e4", "empty_square", "empty"),
        (None, "goofy", "g1 g3", "illegal_move", "Knights leap"),
        (CASTLING, "goofy", "e1 g1", "no_castling", "Goofy rules"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "classic", "e1 g1", "no_castling", "no check on the way"),
        ("4r2k/8/8/8/8/8/4B3/4K3 w", "classic", "e2 d3", "king_in_check", "would be in check"),
        ("4r2k/8/8/8/8/8/P7/4K3 w", "classic", "a2 a3", "king_in_check", "would still be"),
    ],
)
def test_a_refusal_is_sarcastic_names_its_cause_and_moves_nothing(fen, rules, taps, reason, cause):
    tab = GambitTab(fen, rules)
    assert tab.pick(taps) == reason
    assert tab.view.message.text in DECKS[Deck.TAUNT]
    assert (cause in tab.view.message.quip, tab.sans) == (True, [])
    blamed = None if reason == "empty_square" else tab.piece(taps[:2]).id
    assert tab.seen(Refused) == [Refused(blamed)]


@pytest.mark.parametrize("taps", ["e1 g1", "e1 h1"])
def test_castling_moves_both_pieces(taps):
    tab = GambitTab(CASTLING, "classic")
    tab.pick(taps)
    assert [(moved.mover.id, moved.target) for moved in tab.seen(Moved)] == [(4, 6), (7, 5)]
    assert tab.sans == ["O-O"]


def test_en_passant_glows_as_a_capture_and_plates_the_passed_pawn():
    tab = GambitTab("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "classic")
    tab.pick("e5")
    assert [to.capture for to in tab.view.board.destinations] == [True, False]
    tab.pick("d6")
    assert [(p.id, p.seat) for p in tab.view.board.pieces if p.square is None] == [(35, 0)]


def test_classic_promotion_waits_for_a_choice_and_can_be_called_off():
    tab = GambitTab("7k/1P6/8/8/8/8/P7/K7 w", "classic")
    tab.pick("b7 b8")
    assert (len(tab.view.promotions), tab.sans) == (4, [])
    assert tab.send(Promote(Kind.KING)) == "no_such_promotion"
    tab.send(Pick(None))
    assert tab.send(Promote(Kind.ROOK)) == "no_such_promotion"
    tab.pick("b7 b8")
    tab.send(Promote(Kind.ROOK))
    assert (tab.sans, tab.view.board.check) == (["b8=R+"], 63)


def test_goofy_promotion_asks_nothing():
    tab = GambitTab("7k/1P6/8/8/8/8/8/K7 w")
    tab.pick("b7 b8")
    assert (tab.piece("b8").kind, tab.piece("b8").promoted) == (Kind.TINY_KING, True)
    assert "promoted to a ♔ tiny king" in tab.view.message.text


def test_undo_takes_back_one_move_or_against_the_bot_two():
    tab = GambitTab()
    assert tab.send(Undo()) == "nothing_to_undo"
    tab.pick("e2 e4 e7 e5 g1 f3")
    tab.send(Undo())
    tab.seat_bot()
    tab.pick("d2 d3")
    tab.wait(1000)
    assert len(tab.sans) == 4
    tab.send(Undo())
    assert tab.sans == ["e4", "e5"]


@pytest.mark.parametrize("replacement", [Reset(), StartGame("classic", 0, None)])
def test_a_replaced_game_comes_back_after_another_reset_and_a_reload(replacement):
    tab = GambitTab()
    tab.pick("e2 e4 e7 e5")
    tab.send(replacement)
    assert (tab.sans, tab.view.undo_note) == ([], "Bring back the last game")
    tab.send(Reset())
    tab.reload()
    tab.send(Undo())
    assert (tab.sans, tab.view.rules) == (["e4", "e5"], "goofy")


def test_the_bots_opening_move_does_not_stop_a_reset_from_being_undone():
    tab = GambitTab()
    tab.pick("e2 e4 e7 e5 g1 f3")
    tab.seat_bot(side="black")
    for _ in range(2):
        tab.send(Reset())
        tab.wait(1000)
    tab.send(Undo())
    assert tab.sans == ["e4", "e5", "Nf3"]


def test_a_links_position_survives_a_change_of_rules():
    tab = GambitTab("7k/8/6K1/8/8/8/8/R7 w")
    tab.send(StartGame("classic", 0, None))
    tab.pick("a1 a8")
    assert tab.sans == ["Ra8#"]


def test_a_bad_link_is_explained_and_the_saved_game_stays():
    tab = GambitTab()
    tab.pick("e2 e4")
    again = GambitTab("8/8 w", "atomic", seed="x", stored=tab.stored)
    causes = ("goofy or classic", "8 ranks", "whole number")
    assert all(
        cause in notice.text for cause, notice in zip(causes, again.seen(Notice), strict=True)
    )
    assert again.sans == ["e4"]


def test_the_bot_waits_for_bonk_cam_and_its_pieces_cannot_be_picked():
    tab = GambitTab("7k/8/8/q7/8/8/8/R6K w")
    tab.seat_bot()
    tab.pick("a1 a5")
    tab.wait(2800)
    assert (tab.pick("h8"), len(tab.sans)) == ("bots_turn", 1)
    tab.wait(100)
    assert len(tab.sans) == 2


def test_a_bot_that_is_still_thinking_at_its_deadline_moves():
    tab = GambitTab()
    tab.seat_bot("master", "black", think=False)
    tab.send(Tick(1399), think=False)
    assert (tab.sans, tab.session.busy) == ([], True)
    tab.send(Tick(1), think=False)
    tab.think()  # Its first slice.
    tab.think()
    assert len(tab.sans) == 1


def test_an_answer_for_an_abandoned_game_is_never_played():
    tab = GambitTab()
    tab.seat_bot()
    tab.pick("e2 e4")
    tab.send(Reset())
    tab.wait(3000)
    assert tab.view.fen == START

"""Reviews at both tables."""

from base64 import b64encode

import pytest

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.events import Stepped
from bonkcade.core.codec import to_text
from bonkcade.core.session import File, Tick
from bonkcade.core.study import messages as study
from tests.checkers.tab import CheckersTab, rich
from tests.gambit.tab import GambitTab

FOOLS_MATE = "1. f3 e5 2. g4 Qh4# 0-1"


def go_to(tab, index):
    tab.send(study.GoTo(index, relative=False))
    return tab.screen.panel


@pytest.mark.verdicts
def test_a_blunder_is_marked_with_a_better_move_and_can_be_played_again():
    tab = GambitTab()
    tab.pick("a2 a3")
    own_game, stored = tab.view.fen, dict(tab.stored)
    tab.send(study.OpenText(FOOLS_MATE))
    review = go_to(tab, 2)
    assert (review.mistakes[-1].label, review.chances[-2:]) == ("2. g4??", (0, 0))
    assert review.sentence.startswith("White's g4 lets Black force mate with Qh4#; ")
    assert len(tab.view.board.destinations) == 1
    tab.pick("g2 g4")
    assert (len(tab.view.log), tab.stored) == (2, stored)

    assert go_to(tab, 99).sentence == "Black has won."
    assert tab.send(study.PlayOn()) == "cannot_play_on"
    go_to(tab, 1)
    tab.send(study.PlayOn())
    assert (tab.screen.panel, tab.view.setup.side) == (study.TryOutView(), "black")
    tab.pick("e7 e6")
    for command in (study.ResumeReview(), study.Export(), study.PlayOn(), study.EndReview()):
        tab.send(command)
    assert "2. g4 Qh4# 0-1" in tab.seen(File)[0].text
    assert (tab.view.fen, tab.view.setup.bot) == (own_game, False)


@pytest.mark.verdicts
def test_moving_a_piece_back_is_no_draw():
    tab = CheckersTab()
    tab.send(study.OpenText("B:WK32:BK1,K2,K3\n1. 1-5 32-28 2. 5-1 28-24"))
    assert min(tab.screen.panel.chances) > 70
    tab = GambitTab()
    tab.send(study.OpenText("k7/7p/8/8/8/8/7P/K2Q2N1 w\n1. Nf3 Kb8 2. Ng1 Ka7"))
    assert min(tab.screen.panel.chances) > 70


def test_analysis_can_be_stopped_and_resumed_and_the_bot_waits():
    tab = GambitTab()
    tab.seat_bot("easy")
    tab.pick("e2 e4")
    tab.send(study.OpenText(FOOLS_MATE), think=False)
    while not (tab.screen.panel and tab.screen.panel.percent):
        tab.think()
    tab.send(study.Analyse(on=False))
    tab.send(Tick(5000))
    assert 0 < tab.screen.panel.percent < 20
    tab.send(study.Analyse(on=True))
    assert tab.screen.panel.percent == 100
    tab.send(study.EndReview())
    assert len(tab.view.log) == 1


def test_the_chooser_finds_games_and_explains_bad_ones():
    games = '[White "Zoë"] 1. e4 Ke7 * [White "Al"] [Variant "Atomic"] *' + '[White "Bo"] *' * 60
    tab, data = GambitTab(), games.encode("cp1252")
    tab.send(study.OpenFile("club.pgn", len(data), b64encode(data).decode()))
    assert tab.screen.study.library.summary == "club.pgn: 62 games. Showing 1 to 50."
    for _ in range(2):
        tab.send(study.TurnPage(1))
    assert [game.index for game in tab.screen.study.library.games] == list(range(50, 62))
    tab.send(study.FindGames("ZOË"))
    assert [game.players for game in tab.screen.study.library.games] == ["Zoë v ?"]
    tab.send(study.ChooseGame(1))
    assert tab.screen.study.problem.startswith("Game 2 can't be opened: it is Atomic")
    tab.send(study.ChooseGame(0))
    review = tab.screen.panel
    assert review.problem == "Game 1 stops early: move 1... Ke7 is not a legal move."
    assert review.labels == ("Start", "1. e4")
    tab.send(study.OpenFile("huge.pgn", 2**30, ""))
    assert tab.screen.study.problem == "huge.pgn can't be opened: it is larger than 20 MB."


def test_games_with_no_tags_are_listed_by_their_title_or_their_first_moves():
    tab = GambitTab()
    worded = "White wins on time forfeit, after a long argument with the arbiters"
    text = (
        "## Club final:\n1. e4 e5 1-0\n1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 (0-1)\n"
        f'[Result "{worded}"] 1. c4 *\nMate in one\n6k1/5ppp/8/8/8/8/8/R3K3 w'
    )
    tab.send(study.OpenText(text))
    assert [(game.players, game.details) for game in tab.screen.study.library.games] == [
        ("Club final", "Game 1 · 1. e4 e5 · 1-0"),
        ("1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. …", "Game 2 · 0-1"),
        ("1. c4", f"Game 3 · {worded.removesuffix('arbiters')}…"),
        ("Mate in one", "Game 4 · 6k1/5ppp/8/8/8/8/8/R3K3 w"),
    ]
    tab.send(study.OpenText(FOOLS_MATE))
    assert tab.screen.panel.title == "Pasted text"


def test_a_checkers_result_may_count_two_points_for_a_win():
    tab = CheckersTab()
    shown = {"2-0": "1–0 · Red won", "0–2": "0–1 · Black won", "1-1": "½–½ · Drawn"}
    for written, result in shown.items():
        for text in (f"1. 11-15 23-19 {written}", f'[Result "{written}"] 1. 11-15 *'):
            tab.send(study.OpenText(text))
            assert tab.screen.panel.result == result


def test_play_goes_on_past_a_draw_that_nobody_claimed():
    for tab, text in (
        (GambitTab(), '[FEN "k7/p7/8/8/8/8/P7/K7 w"] ' + "Kb1 Kb8 Ka1 Ka8 " * 2 + "a3"),
        (CheckersTab(), '[FEN "B:WK32:BK1"] ' + "1-5 32-28 5-1 28-32 " * 2 + "1-6"),
    ):
        tab.send(study.OpenText(text))
        assert (go_to(tab, 8).play_on.enabled, go_to(tab, 9).index) == (True, 9)


def test_a_game_with_powers_is_reviewed_and_exported_in_our_own_record():
    tab = rich("B:W14,32:B1,9")
    assert tab.send(study.ReviewGame()) == "not_over"
    tab.press(Power.POP)
    tab.pick(32, 9, 18)
    tab.send(study.Export())
    [file] = tab.seen(File)
    for command in (study.ReviewGame(), study.OpenText(file.text)):
        tab.send(command)
        assert tab.screen.panel.labels == ("Start", "Red: Pop B8", "1. G3×E5")
        assert (tab.view.result, len(tab.view.board.pieces)) == (None, 4)
    tab.send(study.EndReview())
    assert (file.name[-5:], tab.screen.mode) == (".json", "game_over")


@pytest.mark.verdicts
def test_a_checkers_mistake_shows_as_a_hint_and_a_step_is_animated():
    tab = CheckersTab()
    tab.send(study.OpenText('[FEN "B:W21,23,31,32:B1,2,3,15"] 1. 15-18 23x14'))
    review = tab.screen.panel
    assert review.sentence.startswith("Red's D4–E5 allows a free jump: D6×F4 takes one")
    assert tab.view.board.hint not in ((), (15, 18))
    tab.send(study.GoTo(1, relative=True))
    assert (tab.events[-1], tab.view.board.hint) == (Stepped("red", 15, 15, 18), ())


def test_a_reviews_title_and_problem_are_still_messages_after_a_reload():
    tab = GambitTab()
    tab.send(study.OpenText('[White "{Zoë}"] 1. e4 Ke7'))
    before, after = tab.screen.panel, tab.reload().screen.panel
    while tab.session.busy:
        tab.think()
    assert to_text(tab.screen.panel, keep_messages=True) == to_text(before, keep_messages=True)
    assert (after.title, after.problem.message) == ("{Zoë} v ?", "{name} stops early: {cause}.")

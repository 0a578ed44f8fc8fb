"""Rivals at the table: crowns, the ladder, the result card and their talk."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from bonkcade.checkers.table.commands import CreateAccount, DeleteAccount
from bonkcade.core.board.ladder import LADDER, Crown, Ladder
from bonkcade.core.board.messages import HandOver, Said, StartGame
from bonkcade.core.board.rivals import HELLO, Face, Reaction
from bonkcade.core.board.talk import QUIET_ACTIONS, Talk
from bonkcade.core.referee import Result
from bonkcade.gambit import RIVALS
from bonkcade.gambit.table.board_game import ChessBot
from bonkcade.gambit.table.commands import Hint, Undo
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab

SAMPLE = Path(__file__).parents[1] / "samples" / "rival-ladder-v1.json"
FIRST, SECOND, THIRD = (rival.id for rival in RIVALS[:3])
# Each is the person's moves as White, and then the rival's.
A_WIN = "e2e4 d2d4 d1h5", "f7f6 g7g5"
A_LOSS = "f2f3 g2g4", "e7e5 d8h4"


@pytest.fixture
def play(monkeypatch):
    """Plays a Classic game in which the rival's moves are scripted."""
    script = []

    def scripted(*_):
        yield
        return script.pop(0)

    monkeypatch.setattr(ChessBot, "action", scripted)

    def play(tab, rival, game, midway=lambda: None, odds=False):
        script[:] = game[1].split()
        tab.send(StartGame("classic", 0, rival, odds))
        for index, move in enumerate(game[0].split()):
            if index == 1:
                midway()
            assert tab.pick(f"{move[:2]} {move[2:]}") is None
            tab.wait(5000)
        return tab.screen.play.result

    return play


def held(tab):
    rivals = tab.screen.play.rivals
    return {r.id: [c.won for c in r.crowns] for r in rivals if any(c.won for c in r.crowns)}


def labels(card):
    *offers, review = (button.label for button in card.buttons)
    assert review == "Review"
    return offers


def up_next(tab):
    return [rival.id for rival in tab.screen.play.rivals if rival.is_next]


def test_a_win_earns_its_crowns_and_the_next_rival_is_offered(play):
    tab = GambitTab()
    card = play(tab, FIRST, A_WIN)
    assert [crown.won for crown in card.crowns] == [True, True, False]
    assert labels(card) == ["Next rival", "Rematch"]
    assert [button.main for button in card.buttons] == [True, False, False]
    assert card.trophies.startswith("Trophies won: Piece of Cake")
    assert (card.yours, card.is_loss) == ("You beat Crumb!", False)
    assert card.says in RIVALS[0].voice["lost"]
    assert held(tab.reload()) == {FIRST: [True, True, False]}
    assert up_next(tab) == [card.buttons[0].command.opponent] == [SECOND]
    assert tab.screen.play.chosen == SECOND


def test_a_hint_costs_the_second_crown_even_across_a_reload(play):
    tab = GambitTab()
    play(tab, FIRST, A_WIN, lambda: (tab.send(Hint()), tab.reload()))
    assert held(tab) == {FIRST: [True, False, False]}
    play(tab, FIRST, A_WIN)
    assert held(tab) == {FIRST: [True, True, False]}


def test_an_undo_costs_the_second_crown(play):
    tab = GambitTab()

    def think_again():
        tab.send(Undo())
        tab.pick("e2 e4")
        tab.wait(5000)

    play(tab, FIRST, (A_WIN[0], "a7a6 " + A_WIN[1]), think_again)
    assert held(tab) == {FIRST: [True, False, False]}


def test_no_crown_comes_of_a_game_that_changed_hands_or_was_played_at_odds(play):
    tab = GambitTab()
    handed = play(tab, FIRST, A_WIN, lambda: tab.send(HandOver(0, "master")))
    at_odds = play(tab, FIRST, ("e2e4 f1c4 d1h5 h5f7 f7f8", "a7a6 a6a5 a5a4 e8d8"), odds=True)
    assert all("whole game" in each.note for each in (handed, at_odds))
    assert (held(tab), handed.yours) == ({}, "You won!")


def test_nobody_is_locked_and_the_ladder_goes_on_from_the_highest_win(play):
    tab = GambitTab()
    play(tab, SECOND, A_WIN)
    assert up_next(tab) == [THIRD]


def test_three_losses_bring_an_easier_rival_or_odds_and_a_win_starts_the_count_again(play):
    tab = GambitTab()
    cards = [labels(play(tab.reload(), SECOND, A_LOSS)) for _ in range(3)]
    assert cards[1:] == [
        ["Rematch", "Next rival"],
        ["Rematch", "Play Crumb", "Their queen sits out"],
    ]
    tab.send(tab.screen.play.result.buttons[-2].command)
    assert tab.view.fen.startswith("rnb1kbnr/")
    play(tab, SECOND, A_WIN)
    assert labels(play(tab, SECOND, A_LOSS)) == ["Rematch", "Next rival"]


def test_losing_one_game_again_after_undo_is_one_loss(play):
    tab = GambitTab()
    assert play(tab, SECOND, A_LOSS).yours == "You lost to Gobbles."
    home = tab.home
    again = home.ladder.counting(home.game, replace(home.log, aided=True), Result.SECOND_WON)
    assert LADDER.merge(home.ladder, again).losses == {SECOND: 1}


def test_the_sheet_says_when_a_game_would_start_from_a_links_position():
    tab = GambitTab("4k3/8/8/8/8/8/4P3/4K3 w")
    assert tab.screen.play.no_crowns
    tab.pick("e2 e4")
    assert not tab.screen.play.no_crowns


@pytest.mark.parametrize("start", [StartGame("goofy", 0, "nobody"), StartGame("ludo", 0, FIRST)])
def test_an_unknown_opponent_or_rule_set_is_refused(start):
    assert GambitTab().send(start) == "no_such_game"


def test_a_rival_goes_through_its_lines_from_game_to_game():
    tab, heard = GambitTab(), []
    for _ in RIVALS[0].voice[HELLO]:
        tab.reload().send(StartGame("goofy", 0, FIRST))
        heard.append(tab.seen(Said)[-1].text)
    assert tuple(heard) == RIVALS[0].voice[HELLO]


def test_a_rival_keeps_quiet_after_a_remark_and_never_repeats_one_in_a_game():
    rival, talk, kept, said = RIVALS[0], Talk(), Ladder(), {}
    for now in range(100):
        more, lines = talk.react(rival, Reaction(HELLO, Face.HAPPY), now, kept)
        kept = LADDER.merge(kept, more)
        if lines:
            said[now] = lines[0].text
    assert tuple(said.values()) == rival.voice[HELLO]
    assert list(said) == list(range(0, QUIET_ACTIONS * len(said), QUIET_ACTIONS))


def test_crowns_belong_to_an_account_and_go_with_it():
    tab = CheckersTab()
    tab.send(CreateAccount("Frog", "frog@example.com", "1234", "🐸"))
    tab.stored["ladder/frog@example.com"] = LADDER.write(Ladder({"pip": (Crown.WIN,)}))
    assert held(tab.reload()) == {"pip": [True, False, False]}
    tab.send(DeleteAccount())
    assert (held(tab), "ladder/frog@example.com" in tab.stored) == ({}, False)


def test_a_version_1_ladder_opens_and_an_import_keeps_every_crown_of_both():
    text = SAMPLE.read_text("utf-8")
    assert held(GambitTab(stored={"ladder": text})) == {FIRST: [True, True, False]}
    theirs = LADDER.write(Ladder({FIRST: (Crown.CHALLENGE,), THIRD: (Crown.WIN,)}))
    merged = json.loads(LADDER.merge_texts(text, theirs))["data"]["crowns"]
    assert merged == {FIRST: ["win", "unaided", "challenge"], THIRD: ["win"]}

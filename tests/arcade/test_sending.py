"""Links and reels, and the samples of what they and the arcade store."""

import json

import pytest

from bonkcade.core.arcade import links
from bonkcade.core.arcade.messages import LinkMade, MakeClip, MakeLink, OpenLink, Reel
from bonkcade.core.online.listing import unfinished
from bonkcade.core.practice.messages import Course, Practise
from bonkcade.core.store import SaveStore
from bonkcade.core.study.messages import OpenText
from bonkcade.gym.table.messages import Pause, Resume, Start
from bonkcade.lobby.catalogue import save_line
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab
from tests.gym.tab import GymTab
from tests.gym.test_table import finished
from tests.lobby.test_saves import SAMPLES
from tests.practice.test_practice import both, exercise, solve

SAMPLE = json.loads((SAMPLES / "arcade-v1.json").read_text("utf-8"))
GAME = SAMPLE["links"]["gambit"]


def link_of(tab):
    tab.send(MakeLink())
    return tab.seen(LinkMade)[-1].fragment


def reel_of(tab):
    stored, view = dict(tab.stored), tab.view
    tab.send(MakeClip())
    assert (tab.stored, tab.view) == (stored, view)
    return tab.seen(Reel)[-1]


def fools_mate():
    tab = GambitTab(rules="classic")
    tab.pick("f2 f3 e7 e5 g2 g4 d8 h4")
    return tab


def test_a_sent_game_opens_for_review_over_the_receivers_own():
    receiver = GambitTab()
    receiver.pick("e2 e4")
    own = receiver.stored["game"]
    assert receiver.send(OpenLink(link_of(fools_mate())), think=False) is None
    assert (receiver.mode.scoresheet().moves[-1], receiver.stored["game"]) == ("d8h4", own)


@both
def test_a_sent_puzzle_is_solved_and_changes_no_rating(new_tab):
    sender, receiver = new_tab(), new_tab()
    sender.send(Practise(Course.RATED))
    receiver.send(OpenLink(link_of(sender)))
    assert exercise(receiver).line == exercise(sender).line
    assert solve(receiver).phase == "solved"
    assert not any(key.startswith(("practice", "arcade/today")) for key in receiver.stored)


def test_a_sent_run_is_raced_and_the_receivers_own_run_comes_back():
    sender, receiver = finished(3), GymTab(seed="9")
    receiver.send(Start("endless"))
    receiver.catch(2)
    receiver.send(Pause(toggle=False))
    score = receiver.view.score
    receiver.send(OpenLink(link_of(sender)))
    assert (receiver.view.mode, receiver.view.score) == ("paused", 0)
    assert receiver.view.card.heading == f"Beat {sender.view.score}"
    receiver.send(Pause(toggle=True))
    receiver.give_up()
    receiver.wait(2000)
    receiver.send(Resume())
    assert receiver.view.score == score


def test_a_link_cut_anywhere_is_refused():
    for end in range(3, len(GAME)):
        with pytest.raises(Exception, match="cut short or damaged"):
            links.read_link(links.LinkKind.GAME, GAME[:end], str)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (GAME[:40] + GAME[41:], "damaged"),
        (GAME.replace("g1-", "g2-"), "newer version"),
        (SAMPLE["links"]["checkers"], "another game"),
        (SAMPLE["links"]["gym"], "another game"),
        (GAME + "A" * links.MOST_CHARACTERS, "longer than 32,000"),
        (links.write_link(links.LinkKind.GAME, "{}"), "can't be opened"),
    ],
    ids=["damaged", "newer", "checkers", "gym", "long", "empty"],
)
def test_a_bad_link_names_its_cause_and_changes_nothing(fragment, cause):
    tab = GambitTab()
    stored = dict(tab.stored)
    assert tab.send(OpenLink(fragment)) == "bad_link"
    assert cause in tab.refusal.text
    assert (tab.screen.panel, tab.stored) == (None, stored)


@pytest.mark.parametrize(
    ("name", "new_tab"),
    [
        ("gambit", GambitTab),
        ("puzzle", GambitTab),
        ("checkers", CheckersTab),
        ("gym", GymTab),
    ],
)
def test_a_sample_link_opens_with_a_full_stop_after_it(name, new_tab):
    tab = new_tab()
    view = tab.view
    assert tab.send(OpenLink(SAMPLE["links"][name] + "."), think=False) is None
    assert tab.view != view


def test_the_sample_saves_open():
    assert [save_line(key, text).details[0] for key, text in SAMPLE["stored"].items()] == [
        "2 of 35",
        "Played on 2 days",
        "1 game",
    ]
    [match] = unfinished(SaveStore({"online/matches": SAMPLE["matches"]}))
    assert (match.seat, match.turn) == (0, 0)


def test_a_games_reel_leads_up_to_its_best_move():
    tab = GambitTab(rules="classic")
    assert tab.send(MakeClip()) == "no_moves"
    tab.pick("e2 e4 e7 e5 d1 h5 g7 g6 a2 a3 g6 h5")
    tab.wait(5000)
    tab.pick("a3 a4")
    reel = reel_of(tab)
    logs = [json.loads(cue.update)["view"]["game"]["log"] for cue in reel.cues]
    assert (reel.caption, len(logs[0]), len(logs[-1])) == ("Pawn bonks queen!", 3, 6)


def test_a_runs_reel_shows_catches():
    reel = reel_of(finished(12))
    scores = [json.loads(cue.update)["view"]["score"] for cue in reel.cues]
    assert (scores[-1] > scores[0], reel.cues[-1].at_ms < reel.ms) == (True, True)


@pytest.mark.parametrize(
    ("text", "title", "problem"),
    [
        ('[White "A"] 1. e4 e5 2. Ke3 1-0', "A v ?", "This game stops before its end."),
        ("1. e4 e5 *", "Goofy Gambit", None),
    ],
)
def test_a_sent_game_says_if_it_was_cut_and_has_a_title_without_names(text, title, problem):
    sender, receiver = GambitTab(), GambitTab()
    sender.send(OpenText(text))
    receiver.send(OpenLink(link_of(sender)), think=False)
    assert (receiver.screen.panel.title, receiver.screen.panel.problem) == (
        title,
        problem,
    )

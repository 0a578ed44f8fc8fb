"""Bonk Run's screen, and what it stores."""

import json
from dataclasses import replace

import pytest

from bench.run.players import PLAYERS
from bonkcade.core.arcade.links import LinkKind, write_link
from bonkcade.core.arcade.messages import LinkMade, MakeClip, MakeLink, OpenLink, Reel
from bonkcade.core.arcade.trophies import SHELF
from bonkcade.core.board.messages import Said
from bonkcade.core.cards import CARD
from bonkcade.core.dates import DAY_MS
from bonkcade.core.session import File, Notice, Spoken
from bonkcade.gambit import BonkRun, read_run
from bonkcade.gambit.run.bonk_run import Phase
from bonkcade.gambit.run.record import RECORD
from bonkcade.gambit.run.rules.battle import WOBBLY
from bonkcade.gambit.run.rules.gags import GAG_BY_ID
from bonkcade.gambit.run.table.messages import Act, Consider, DailyRun, Export, NewRun, Played
from bonkcade.lobby.backup import BACKUP, Backup
from tests.progress.browser import Browser
from tests.run.cakes import SKITS, START, cake
from tests.run.tab import Tab
from tests.run.test_runs import SAMPLE

STEADY = PLAYERS["steady"]


def stored_at(name, back):
    """A browser's saves, with a sample run that is this many actions short of its end."""
    record = RECORD.read(SAMPLE[name]["text"])
    cut = replace(record, actions=record.actions[:-back], id="a", played_at=1)
    return {"runs/a": RECORD.write(cut)}, record.actions[-back:]


def won():
    stored, (last,) = stored_at("won", 1)
    return Tab(stored).open().act(last)


@pytest.fixture
def tab():
    return Tab().open(seed="1")


def test_it_opens_in_the_first_battle_of_the_seeds_run(tab):
    assert (tab.run, tab.view.mode, tab.seen(Said)[0].rival) == (
        BonkRun(1),
        "playing",
        tab.view.rival.id,
    )
    assert Tab().open().view.rival.id == "crumb"
    action = tab.run.legal_actions()[0]
    assert tab.tap(action[:2], action[2:]).run.is_rivals_turn
    assert tab.settle().run == BonkRun(1).play(action)


def test_picking_a_piece_up_says_what_each_move_would_do(tab):
    tab.sit_at(cake(START, c1="mallet ball")).tap("c1")
    assert tab.option("c3").text == (
        "Bonks their pawn, their knight. Stuns their pawn, their bishop."
    )
    assert (tab.option("c2").text, tab.option("c2").danger) == ("A quiet move.", None)
    assert "Bonks their pawn" in tab.view.cake.labels["c3"]
    assert [gag.id for gag in tab.view.note.gags] == ["mallet", "ball"]


@pytest.mark.parametrize("gag", GAG_BY_ID)
def test_a_preview_is_what_then_happens_and_shows_the_gag_off(tab, gag):
    before, holder, actions, _after = SKITS[gag]
    tab.sit_at(cake(before, **{holder: gag})).tap(actions[:2])
    foreseen = tab.option(actions[2:4]).happenings
    tab.send(Act(actions[:4], 0))
    assert tab.seen(Played)[0].happenings == foreseen
    assert gag in {each.gag for each in foreseen}


def test_several_of_a_kind_are_counted(tab):
    tab.sit_at(cake("k . . . p / . . . . . / . p p p . / . . . . . / K . R . .", c1="fish"))
    assert tab.tap("c1").option("c3").text == "Bonks their pawn ×3."


def test_their_threats_and_gags_can_be_seen(tab):
    tab.sit_at(cake("k . . . . / . . . . r / . . . . . / . . . . . / K . . N P", e4="fish"))
    assert {it.square for it in tab.view.cake.pieces if it.is_threatened} == {"d1", "e1"}
    tab.tap("e4")
    assert (tab.view.note.gags[0].id, tab.view.note.gags[0].is_ours) == ("fish", False)
    assert "Pickle the pawn, Noodle the knight" in tab.option("e1").text
    assert tab.tap("e1").run.actions == ()
    assert (tab.tap("d1").option("c3").danger, tab.option("e3").danger) == (None, "risk")


def test_a_move_that_would_lose_the_king_asks_first_and_a_second_tap_is_no_answer(tab):
    tab.sit_at(cake("k r . . . / . . . . . / . . . . . / . . . . . / K . . . P"))
    assert tab.tap("a1").option("b1").danger == "king"
    tab.tap("b1", "b1")
    again, anyway = tab.view.note.buttons
    assert (tab.run.actions, again.main, anyway.label) == ((), True, "Move anyway")
    tab.send(anyway.command)
    tab.send(anyway.command)
    assert tab.settle().view.result.story == "It was their rook who bonked King Biscuit."


def test_a_move_asks_if_the_second_that_it_earns_cannot_save_the_king(tab):
    tab.sit_at(
        cake("k r . . . / . . . . . / . . . . . / . p . . . / K . . . P", WOBBLY, a1="cocoa")
    )
    assert tab.tap("a1").option("b2").danger == "king"
    assert (tab.tap("b2").view.cake.asked, tab.run.actions) == ("b2", ())


@pytest.mark.parametrize(
    ("start", "target"),
    [
        (cake(START.replace("K .", ". K"), c3="cushion"), "c3"),
        (cake(START.replace("/ . . . . . /", "/ . . ^ . . /")), "c2"),
        (cake(START, bites=["e1"]), "e1"),
    ],
)
def test_a_certain_loss_is_not_called_a_risk(tab, start, target):
    option = tab.sit_at(start).tap("c1").option(target)
    assert (option.danger, "will be lost" in option.text) == ("loss", True)


def test_a_move_that_uncovers_another_piece_says_so(tab):
    tab.sit_at(cake("k . . . r / . . . . . / . . . . N / . . . . . / K . . . B"))
    assert tab.tap("e3").option("c2").text == "It puts Noodle the bishop in danger."


def test_dangers_are_spoken_as_the_turn_begins(tab):
    tab.sit_at(cake("k . . . . / . . . . p / . . . . P / . . . . . / K . . . R", bites=["", "e1"]))
    said = tab.act("a1b1").seen(Spoken)[-1].text
    assert said.endswith("In danger: Noodle the rook. About to be eaten: e1.")


def test_the_card_of_a_lost_run_counts_the_last_battles_losses():
    tab = Tab({"runs/a": SAMPLE["lost"]["text"]}).open()
    left = {piece.figure.id for piece in tab.view.cake.pieces if piece.figure.is_ours}
    roster = tab.view.result.roster
    assert {each.figure.id for each in roster if not each.is_lost} == {it for it in left if it < 24}
    assert any(each.is_lost and each.figure.kind == "king" for each in roster)


def test_a_prize_can_be_left(tab):
    army = tab.play(STEADY, until=lambda run: run.state.phase is Phase.PRIZE).run.state.camp.army
    tab.send(tab.view.camp.back.command)
    assert (tab.view.phase, tab.run.state.camp.army) == ("pick", army)


def test_staying_on_a_square_that_is_about_to_be_eaten_asks_too(tab):
    tab.sit_at(cake(START, bites=["a1"])).tap("c1", "c2")
    assert (tab.view.cake.asked, tab.view.cake.eaten_now) == ("c2", ("a1",))


def test_a_reload_at_any_moment_resumes_with_the_same_offers(tab):
    def reloaded():
        before = tab.run, tab.run.offers, tab.run.roads
        return (tab.open(seed="1").run, tab.run.offers, tab.run.roads) == before

    while tab.run.number < 2:
        tab.send(Act(STEADY.act(tab.run), len(tab.run.actions)), think=False)
        assert reloaded()
        tab.settle()
    assert tab.run == STEADY.camp(STEADY.fight(BonkRun(1)))


def test_a_reload_before_the_first_move_deals_the_same_army():
    first = Tab().open()
    assert Tab(first.stored).open().run == first.run


def test_a_gag_asks_who_gets_it_and_a_double_tap_takes_one_offer(tab):
    tab.play(STEADY, until=lambda run: run.state.phase is Phase.PICK)
    tab.send(tab.view.camp.choices[1].button.command)
    assert (tab.view.camp.ask, tab.view.camp.back.command) == ("Who gets it?", Consider(None))
    gag, (giving, *_others) = tab.view.camp.held.picture, tab.view.camp.choices
    for _ in range(2):
        tab.send(giving.button.command)
    assert (tab.view.phase, gag in tab.view.camp.roster[0].figure.gags) == ("road", True)
    assert all(each.rival.unfair and each.offer and each.army for each in tab.view.camp.choices)


def test_two_tabs_follow_each_other_to_the_end(tab):
    other = Tab(tab.stored).open()
    tab.act(tab.run.legal_actions()[0])
    other.hear_other_tabs()
    assert other.run == tab.run
    other.act("resign")
    tab.hear_other_tabs()
    assert (tab.view.result.story, list(tab.stored).count("last")) == ("You gave up.", 1)
    assert not any(key.startswith("runs/") for key in tab.stored)


def test_another_run_never_replaces_one_in_progress(tab):
    first = tab.act(tab.run.legal_actions()[0]).run
    tab.send(NewRun(1, "picnic"))
    tab.send(NewRun(1, "picnic"))
    assert (tab.run.actions, len([key for key in tab.stored if "runs/" in key])) == ((), 2)
    (resume,) = tab.view.menu.unfinished
    tab.send(resume.command)
    assert (tab.run, CARD.read(tab.stored["card"]).resume) == (first, "Battle 1 of 6")


def test_a_win_opens_the_next_level_and_armies_and_feeds_the_shelf_and_the_wardrobe():
    assert (
        Tab().open().send(NewRun(2, "picnic"))
        == Tab().open().send(NewRun(1, "nursery"))
        == "locked"
    )
    tab = won()
    assert tab.view.result.news[:2] == (
        "Level 2 is open.",
        "New to choose: The Stampede, The Nursery.",
    )
    assert "gambit-run" in SHELF.read(tab.stored["arcade/trophies"]).won
    assert {"saucepan", "peel"} <= set(tab.view.wardrobe.closet.won)
    assert tab.view.result == tab.reload().view.result
    tab.send(tab.view.result.next.command)
    assert (tab.run.level, tab.send(NewRun(2, "nursery")), tab.send(NewRun(3, "picnic"))) == (
        2,
        None,
        "locked",
    )


def test_the_daily_run_is_everyones_and_outlasts_midnight(tab):
    other = Tab().open()
    for each in (tab, other):
        each.send(DailyRun())
    assert tab.run == other.run != BonkRun(1)
    begun = tab.act(tab.run.legal_actions()[0]).run
    tab.send(DailyRun())
    assert tab.run == begun
    tab.now += DAY_MS
    tab.send(DailyRun())
    assert tab.run.seed != begun.seed
    assert "Daily run of 2026-12-25" in tab.view.menu.unfinished[0].label


def test_a_finished_run_is_a_friends_last_boss(tab):
    assert tab.send(MakeLink()) == "unfinished"
    (winner := won()).send(MakeLink())
    (link,) = winner.seen(LinkMade)
    tab.act(tab.run.legal_actions()[0]).send(OpenLink(link.fragment))
    assert (tab.run.friend, len(tab.view.menu.unfinished)) == (winner.run.state.camp.army, 1)
    assert len(link.fragment) < 400
    tab.send(tab.view.menu.unfinished[0].command)
    assert "A friend's challenge" in tab.view.menu.unfinished[0].label


def test_the_friends_army_lines_up_with_its_gags():
    run = read_run(SAMPLE["friend"]["text"])
    road = run.state.roads[-1]
    assert (road.rival.id, road.army[: len(run.friend)]) == ("friend", run.friend)


@pytest.mark.parametrize(
    "army",
    [
        [],
        [{"id": 0, "kind": 1, "gags": []}],
        [{"id": 99, "kind": 6, "gags": []}],
        [{"id": 0, "kind": 6, "gags": ["nuke"]}],
        [{"id": at, "kind": 5 if at else 6, "gags": []} for at in range(12)],
    ],
)
def test_a_link_with_an_impossible_army_changes_nothing(tab, army):
    text = json.dumps({"format": "sent-army", "version": 1, "data": {"seed": 1, "army": army}})
    assert tab.send(OpenLink(write_link(LinkKind.BOSS, text))) == "bad_link"
    assert ("impossible" in tab.refusal.text, tab.run) == (True, BonkRun(1))


def test_the_clip_has_the_best_move_at_its_climax_and_the_file_is_the_run():
    tab = won()
    tab.send(MakeClip())
    tab.send(Export())
    (reel,), (file,) = tab.seen(Reel), tab.seen(File)
    times = [cue.at_ms for cue in reel.cues]
    assert times == sorted(times)
    climax = json.loads(next(it for it in reel.cues[::-1] if it.at_ms < reel.climax_ms).update)
    assert (climax["events"][0]["points"] > 0, times[-1] < reel.ms) == (True, True)
    assert read_run(file.text) == tab.run


def test_an_unreadable_save_is_kept_aside_and_a_bad_seed_is_named():
    stored, _rest = stored_at("won", 5)
    stored["runs/a"] = stored["runs/a"].replace('"actions":["', '"actions":["a1a7","')
    tab = Tab(stored).open(seed="x")
    said = " ".join(each.text for each in tab.seen(Notice))
    assert ("seed was ignored" in said, "kept aside" in said) == (True, True)
    assert (tab.view.mode, "unreadable/1/runs/a" in tab.stored) == ("playing", True)


def test_version_1_saves_and_links_open():
    tab = Tab(dict(SAMPLE["stored"]))
    tab.tab_stored = dict(SAMPLE["tab"])
    assert (tab.open().run.level, tab.view.menu.levels[1].is_open) == (2, True)
    assert tab.send(OpenLink(SAMPLE["link"])) is None
    assert not any("unreadable" in key for key in tab.stored)


def test_the_lobby_carries_runs_to_another_browser():
    saves = {
        f"gambit-run/{key}": text for key, text in SAMPLE["stored"].items() if "arcade" not in key
    }
    browser = Browser()
    browser.bring(BACKUP.write(Backup(saves)))
    assert CARD.read(browser.stored["gambit-run/card"]).records[1] == "Won level 1"
    assert {key: browser.stored[key] for key in saves if "card" not in key}.items() <= saves.items()

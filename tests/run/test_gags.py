"""What each gag and each unfair rule does to a battle."""

from dataclasses import replace

import pytest

from bonkcade.gambit.run.rules.armies import Member
from bonkcade.gambit.run.rules.battle import FUDGE, LAYERS, TODDLING, WEIGHTS, WOBBLY
from bonkcade.gambit.run.rules.cells import OURS, THEIRS, name_of
from bonkcade.gambit.run.rules.gags import GAG_BY_ID, GAGS, PAIRS
from tests.run.cakes import SKITS, START, cake, picture, play, run_on, targets


@pytest.mark.parametrize("gag", GAG_BY_ID)
def test_each_gag_does_what_its_line_says(gag):
    before, holder, actions, after = SKITS[gag]
    assert picture(play(cake(before, **{holder: gag}), actions)) == after


def test_there_are_enough_gags_each_in_a_short_line():
    assert len({gag.bit for gag in GAGS}) == len(GAGS) >= 18
    assert max(len(gag.line) for gag in GAGS) <= 64
    assert {gag for pair in PAIRS for gag in (pair.one, pair.other)} <= set(GAG_BY_ID)


def test_a_stunned_piece_misses_two_turns():
    battle = play(cake(START, c1="mallet"), "c1c3")
    for reply, move in (("e5e4", "a1a2"), ("e4e3", "a2a1")):
        assert not targets(battle, "c4")
        battle = play(battle, f"{reply} {move}")
    assert targets(battle, "c4")


@pytest.mark.parametrize("gag", ["cocoa", "lollipop"])
def test_some_work_once_in_a_battle(gag):
    start = cake("k . . . p / . . . . . / . . p . . / . . . . . / K . R n .", c1=gag)
    battle = play(start, "c1d1 d1c1" if gag == "cocoa" else "c1d1")
    battle = play(battle, "e5e4 c1c3")
    assert (battle.turn, picture(battle).split(" / ")[2]) == (THEIRS, ". . R . .")


def test_a_parasol_and_a_propeller_are_used_up():
    battle = play(cake(START, c3="parasol"), "c1c3 e5e4 c1c3")
    assert picture(battle).split(" / ")[2] == ". . R . ."
    assert "a2" not in targets(play(cake(START, c1="propeller"), "c1e3 a5b5"), "e3")


def test_gum_holds_its_neighbours_and_only_a_king_can_bonk():
    battle = play(
        cake(". . . . . / . . . . . / . q . k . / . . . . . / K . R . .", c1="gum"), "c1c2"
    )
    assert (targets(battle, "b3"), targets(battle, "d3")) == (set(), {"c2"})


def test_cheese_keeps_off_only_neighbours():
    start = cake("k . r . . / . . . . . / . q . . . / . . . . . / K . R . .", c1="cheese")
    battle = play(start, "c1c2")
    assert ("c2" in targets(battle, "b3"), "c2" in targets(battle, "c5")) == (False, True)


def test_a_peel_trips_only_the_other_side():
    start = cake("k . r . . / . . . . p / . . ~ . . / . . . . . / K . R . .")
    assert "c2" not in targets(play(start, "a1a2"), "c5")
    assert picture(play(start, "a1a2 c5c3")).startswith("k . . . . / . . . . p / . . . . .")
    assert picture(play(start, "c1c3")).split(" / ")[2] == ". . R . ."


def test_a_shove_takes_a_king_off_the_cake_and_stuns_one_that_has_no_room():
    start = cake(". k . . p / . . . . . / . . . . . / . . . . . / K R . . .", b1="glove")
    assert play(start, "b1b4").winner == OURS
    blocked = cake(". r . . p / . k . . . / . . . . . / . . . . . / K R . . .", b1="glove")
    assert picture(play(blocked, "b1b3")).startswith(". r . . p / . k2")


@pytest.mark.parametrize(
    ("gags", "actions", "left"),
    [
        (
            {"c1": "cannon ball"},
            "c1c3",
            "k . . . p / . p . b . / . . . . . / . . . . . / K . R . .",
        ),
        ({"c3": "cushion parasol"}, "c1c3", START.replace("R", ".")),
        (
            {"c1": "mallet cocoa", "a1": "pan"},
            "c1c3 a1d4",
            "k . . . p / . p2 n2 K . / . . R . . / . . . . . / . . . . .",
        ),
    ],
)
def test_pairs_do_more_together(gags, actions, left):
    assert picture(play(cake(START, **gags), actions)) == left


def test_a_magnet_drags_an_enemy_over_a_peel():
    start = cake("k . . . r / . . . . . / . . . . ~ / . . . . . / K . . R .", d1="magnet")
    assert "r" not in picture(play(start, "d1e1"))


def test_a_boomerang_comes_back_and_spinach_lasts_but_a_promotion_does_not():
    run = run_on(cake(". . . . k / P . . . p / . . . . . / . . . . . / K . . . ."))
    army = (Member(0, 6), Member(1, 1), Member(2, 4, ("boomerang",)), Member(3, 2))
    for gags, kind in (((), 1), (("spinach",), 5)):
        camp = replace(run.state.camp, army=(army[0], replace(army[1], gags=gags), *army[2:]))
        won = replace(run, state=replace(run.state, camp=camp))
        for action in ("a4a5", "e4e3", "a5e5"):
            won = won.step(action)
        assert [(each.id, each.kind) for each in won.state.camp.army] == [(0, 6), (1, kind), (2, 4)]
        assert won.state.camp.lost == (army[3],)


def test_the_unfair_rules():
    assert targets(play(cake(START, TODDLING), "a1a2"), "c3") == {"b3", "c2", "d3"}
    assert "R1" in picture(play(cake(START, WOBBLY), "c1c3"))
    open_file = "k . . . p / . . . . . / . . . . . / . . . . . / K . R . ."
    assert targets(cake(open_file, FUDGE), "c1") == {"b1", "d1", "e1", "c2", "c3"}
    baked = play(cake(open_file, LAYERS), "c1c2 e5e4 c2c1 e4e3 c1c2 e3e2")
    assert picture(baked).count("p") == 2


def test_a_weight_is_marked_a_whole_round_before_it_lands_on_whoever_is_there():
    marked = play(cake(START, WEIGHTS), "c1c2 e5e4")
    assert [name_of(at) for at in marked.marks] == ["c2", "c3"]
    assert picture(play(marked, "a1a2 e4e3")).split(" / ")[2:4] == [". . . . p", "K . . . ."]


def test_the_cake_is_eaten_after_their_move_and_a_tie_is_ours():
    start = cake(START, bites=["a1 a5"])
    assert play(start, "c1c2").winner == 0
    assert play(start, "c1c2 a5b5").winner == THEIRS
    assert play(start, "c1c2 e5e4").winner == OURS


def test_a_rivals_king_that_is_alone_cannot_move_and_can_be_bonked_from_anywhere():
    battle = play(cake(". . . . k / . . . . . / . . . . . / . . . . . / K . . . ."), "a1a2")
    assert play(battle, "wait a2e5").winner == OURS


def test_a_cushion_goes_off_whatever_bonks_it_and_a_parasol_stops_a_lolly():
    assert "R" not in picture(play(cake(START, c1="ball", c4="cushion"), "c1c3"))
    assert picture(play(cake(START, c1="lollipop", c3="parasol"), "c1c3")) == START


def test_a_pawn_that_bonks_its_way_across_is_a_queen_with_spinach_too():
    start = cake("k . n . p / . P . . . / . . . . . / . . . . . / K . . . .", b4="spinach")
    assert picture(play(start, "b4c5")).startswith("k . Q")

"""`BonkRun`, as the reference describes it."""

import json
import random
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bench.run.players import PLAYERS
from bonkcade.cli import app
from bonkcade.core.rng import Rng
from bonkcade.core.search import finish
from bonkcade.gambit import RIVALS, BonkRun, read_run, write_run
from bonkcade.gambit.run.bonk_run import Phase, spelled
from bonkcade.gambit.run.bot import Mind, choose
from bonkcade.gambit.run.rules import rivals
from bonkcade.gambit.run.rules.armies import ARMIES
from bonkcade.gambit.run.rules.cells import OURS, THEIRS
from bonkcade.gambit.run.rules.dangers import is_lost
from bonkcade.gambit.run.rules.moves import legal_moves
from bonkcade.gambit.run.rules.turn import after
from tests.run.cakes import cake, play

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/bonk-run-v1.json").read_text("utf-8"))


def wandered(seed, **start):
    """Every position of a run that mixes good actions with random ones, on both sides' turns."""
    run, chance = BonkRun(seed, **start), random.Random(seed)
    while not run.ending:
        yield run
        is_wild = chance.random() < (0.9 if run.is_rivals_turn else 0.15)
        run = run.step(
            chance.choice(run.legal_actions()) if is_wild else PLAYERS["greedy"].act(run)
        )
    yield run


def test_a_run_is_immutable_and_play_includes_the_rivals_answer():
    run = BonkRun(1)
    actions, later = run.legal_actions(), run.play(run.legal_actions()[0])
    assert (run.legal_actions(), run.score, run.ending, run) == (actions, 0, None, BonkRun(1))
    assert (len(later.actions), later.is_rivals_turn) == (2, False)
    assert len({run, BonkRun(1), later, run.play(actions[0])}) == 2
    with pytest.raises(FrozenInstanceError):
        run.seed = 2


@pytest.mark.parametrize("action", ["a1a7", "take 1", "face chad", "", None, 3])
def test_an_action_that_is_not_legal_is_named(action):
    with pytest.raises(ValueError, match=f"'{action}' can't be played here"):
        BonkRun(1).play(action)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ({"level": 7}, "from 1 to 6"),
        ({"army": "x"}, "no army 'x'"),
        ({"tuning": 99}, "newer"),
        *(({"seed": seed}, "whole number") for seed in ("1", None, 1.5, 10**40)),
    ],
)
def test_a_start_that_does_not_exist_is_refused(start, cause):
    with pytest.raises(ValueError, match=cause):
        BonkRun(**{"seed": 1} | start)


@pytest.mark.parametrize("seed", range(15))
def test_any_run_ends_and_is_read_back_as_it_was(seed):
    runs = list(wandered(seed, level=1 + seed % 6, army=ARMIES[seed % 5].id))
    assert (runs[-1].legal_actions(), runs[-1].ending in ("won", "lost")) == ([], True)
    assert [run.score for run in runs] == sorted(run.score for run in runs)
    assert all(run.state.battle.round <= 24 for run in runs)
    assert read_run(write_run(runs[-1])) == runs[-1]


@pytest.mark.parametrize("seed", range(6))
def test_the_quick_test_for_a_lost_king_agrees_with_trying_every_move(seed):
    def by_every_move(battle, side):
        if battle.winner or battle.turn == side:
            return battle.winner not in (0, side)
        return any(by_every_move(after(battle, move), side) for move in legal_moves(battle))

    battles = [run.state.battle for run in wandered(seed, level=5, army=ARMIES[seed % 5].id)]
    verdicts = [
        (is_lost(b, side), by_every_move(b, side)) for b in battles for side in (OURS, THEIRS)
    ]
    assert set(verdicts) == {(True, True), (False, False)}


def test_a_whole_run_has_six_battles_and_its_picks_between():
    runs = [BonkRun(SAMPLE["won"]["seed"])]
    for action in json.loads(SAMPLE["won"]["text"])["data"]["actions"]:
        runs.append(runs[-1].step(action))
    sizes = {run.number: run.state.battle.cake.size for run in runs}
    assert list(sizes.values()) == [5, 5, 6, 6, 7, 7]
    assert {len(run.offers) for run in runs if run.state.phase is Phase.PICK} == {3}
    assert [len(run.roads) for run in runs if run.roads] == [2, 2, 2, 2, 1]
    met = [road.rival.id for road in runs[-1].state.roads]
    assert (len(set(met)), met[-1]) == (6, "chad")
    camp = runs[-1].state.camp
    assert len({each.name for each in (*camp.army, *camp.lost)}) == len(camp.army + camp.lost)


def test_every_rival_of_the_ladder_can_be_met():
    assert {each.id for each in RIVALS} <= {each.id for each in rivals.RIVALS if each.battles}


@pytest.mark.parametrize("mind", [Mind(1, 4), Mind(2, 4), Mind(3, 4, is_wary=True)])
def test_the_rival_understands_gags_its_own_and_ours(mind):
    def answer(battle):
        return spelled(finish(choose(battle._replace(turn=THEIRS), mind, Rng(1))))

    its_own = cake("k . . . . / . . . . r / . . . . . / . . . . . / . . . K P", e4="fish")
    assert answer(its_own) == "e4e1"
    ours = cake(". . k . . / . . p . . / . . . . . / . . . . . / K . R . .", c1="ball")
    assert answer(ours).startswith("c5")
    assert play(ours, "c1c4").winner == OURS


@pytest.mark.parametrize("name", ["won", "lost", "unfinished", "friend"])
def test_tuning_1_plays_its_runs_as_it_did(name):
    """If this fails, a released rule has changed. Add a tuning instead."""
    run = read_run(SAMPLE[name]["text"])
    assert [run.score, run.ending, run.number] == SAMPLE[name]["end"]


def test_replay_reads_a_saved_run(tmp_path):
    file, text = tmp_path / "run.json", SAMPLE["won"]["text"]
    for spelling in (text.encode(), json.dumps(json.loads(text), indent=2).encode("utf-16")):
        file.write_bytes(spelling)
        facts = json.loads(CliRunner().invoke(app, ["replay", str(file), "--json"]).stdout)
        assert [facts["score"], facts["ending"], facts["battle"]] == SAMPLE["won"]["end"]
    file.write_text(text.replace('"actions":["', '"actions":["a1a7","'))
    refused = CliRunner().invoke(app, ["replay", str(file)])
    assert (refused.exit_code, "'a1a7' can't be played" in refused.output) == (1, True)

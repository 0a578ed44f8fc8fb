"""A run's link: how short it is, and that the ghost in it is true."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.gym import hands
from bench.gym.links import DISCORD, message
from bonkcade.core.arcade.links import LinkKind, write_columns
from bonkcade.core.session import RefusedError
from bonkcade.gym import Run, write_recording
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.recording import Recording, from_columns, to_columns
from bonkcade.gym.rules.steadying import Course
from bonkcade.gym.table.players import Playback
from bonkcade.gym.table.sharing import run_link, sent_file, sent_run
from tests.lobby.test_saves import SAMPLES

DAY = "2026-12-25"
SENT = [
    sample
    for version in (1, 2)
    for sample in json.loads((SAMPLES / f"run-links-v{version}.json").read_text("utf-8"))
]


def straying(run, ghost):
    """In steps. Every tick's events must be the same."""
    real, copy, most = Playback(run.recording()), Playback(ghost), 0
    for _ in range(run.tick):
        assert copy.step() == real.step()
        most = max(most, abs(copy.run.x - real.run.x))
    assert (copy.run.tick, copy.run.ending, copy.step()) == (run.tick, run.ending, [])
    return most


@pytest.mark.parametrize(("hand", "mashes"), [(hands.finger, False), (hands.mouse, True)])
def test_a_whole_daily_that_was_dragged_fits_in_a_chat_message(hand, mashes):
    run = hands.play(Run.daily(DAY), hand, 1, mashes)
    assert (run.ending, len(run.recording().steers) > 10_000) == ("time_up", True)
    sent = message(run)
    assert len(sent) <= DISCORD
    assert straying(run, sent_run(sent.partition("#")[2]).run.recording()) <= tuning.UNIT // 4


def test_a_whole_daily_by_keys_fits_exactly_as_it_was_played():
    run = hands.play(Run.daily(DAY), hands.keys, 1)
    sent = message(run)
    assert (run.ending, len(sent) <= DISCORD) == ("time_up", True)
    assert sent_run(sent.partition("#")[2]).run.recording() == run.recording()


@settings(max_examples=30)
@given(st.integers(0, 10**9), st.integers(0, 2 * tuning.ARENA))
def test_a_steadied_ghost_catches_and_misses_what_a_wild_run_did(seed, leeway):
    run, dice = Run(seed), random.Random(seed)
    while not run.ending and run.tick < 1200:
        edge = run.falling[0].x + tuning.CATCH_REACH if run.falling else tuning.ARENA
        steer = dice.randint(-4, 12) * (1 if edge > run.x else -1)
        run.step(steer, dice.random() < 0.03)
    assert straying(run, Course(run.recording()).steadied(leeway)) <= leeway


@pytest.mark.parametrize("held", [1, 127, 128, 0xD800, tuning.LONGEST_RUN_TICKS - 1])
def test_a_hold_of_any_length_comes_back(held):
    recording = Recording(tuning.VERSION, 10**20 - 1, None, (-12, held, 12, 1), (held,))
    assert from_columns(to_columns(recording)) == recording


@pytest.mark.parametrize("sample", SENT, ids=lambda sample: sample["link"][:3] + sample["mode"])
def test_a_link_of_each_version_opens_whole(sample):
    run = sent_run(sample["link"]).run
    facts = {"mode": run.mode, "day": run.day, "score": run.score, "ticks": run.tick}
    assert sample == facts | {"link": sample["link"]}


def test_a_link_cut_anywhere_is_refused():
    link = SENT[-1]["link"]
    for end in range(3, len(link)):
        with pytest.raises(RefusedError, match="cut short or damaged"):
            sent_run(link[:end])


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ([b"endless 1 1 ", b"\x0d", b"\x01"], "it is damaged"),
        ([b"endless 1 1 ", b"\x0d\x0d", b"\x01", b""], "it is damaged"),
        ([b"endless 1 1 ", b"\x0d", b"\xff", b""], "it is damaged"),
        ([b"sprint 1 1 ", b"\x0d", b"\x01", b""], "it is damaged"),
        ([b"endless 9 1 ", b"\x0d", b"\x01", b""], "tuning 9"),
        ([b"endless 1 1 2026-12-25", b"\x0d", b"\x01", b""], "not the one for 2026-12-25"),
        ([b"endless 1 1 ", b"\x1a", b"\x01", b""], "faster than 12"),
        ([b"endless 1 1 ", b"\x0d", chr(216_001).encode(), b""], "longer than an hour"),
    ],
)
def test_a_bad_link_names_its_cause(columns, cause):
    with pytest.raises(RefusedError, match=cause):
        sent_run(write_columns(LinkKind.RUN, columns))


def test_a_run_that_no_ghost_could_stand_for_goes_exactly_or_as_its_file():
    run, dice = Run(1, mode="gauntlet"), random.Random(1)
    while not run.ending:
        run.step(dice.randint(-12, 12), False)
    assert sent_run(run_link(run).fragment).run.recording() == run.recording()
    assert sent_file(write_recording(run.recording())).run.recording() == run.recording()
    with pytest.raises(RefusedError, match="it isn't a Gigachad Sim run"):
        sent_file("1. e4 e5")

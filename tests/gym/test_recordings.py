import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from bonkcade.cli import app
from bonkcade.gym import Run, read_recording, replay, write_recording

# A Daily run as version 1 wrote it. Never regenerate this file.
VERSION_1 = (Path(__file__).parents[1] / "samples/gym-run-v1.json").read_text("utf-8")
SCORE = 135


def replay_file(tmp_path, content, *flags):
    (tmp_path / "run.json").write_bytes(content)
    return CliRunner().invoke(app, ["replay", str(tmp_path / "run.json"), *flags])


def changed(**fields):
    envelope = json.loads(VERSION_1)
    return json.dumps(envelope | {"data": envelope["data"] | fields})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_run_replays_to_its_score_however_it_was_saved(tmp_path, encoding):
    text = json.dumps(json.loads(VERSION_1), indent=2).replace("\n", "\r\n")
    result = replay_file(tmp_path, text.encode(encoding), "--json")
    line = json.loads(result.stdout)
    assert (result.exit_code, line["score"], line["error"]) == (0, SCORE, None)


def test_without_json_it_prints_a_sentence(tmp_path):
    assert replay_file(tmp_path, VERSION_1.encode()).stdout.startswith(f"Score {SCORE}, ")
    missing = CliRunner().invoke(app, ["replay", str(tmp_path / "none.json")])
    assert (missing.exit_code, "No such file" in missing.stderr) == (1, True)


BAD_RECORDINGS = {
    "damaged": VERSION_1[:-20],
    "longer than 2,000,000 characters": '{"format":' + " " * 2_000_000 + "0}",
    "not a gym-run save": VERSION_1.replace("gym-run", "gambit-game"),
    "newer version": VERSION_1.replace('"version":1', '"version":3'),
    "tuning 2": changed(tuning=2),
    "seed is not the one for 2026-12-25": changed(seed=5),
    "not a date": changed(day="2026-02-30"),
    "in pairs": changed(steers=[0]),
    "faster than 12": changed(steers=[13, 5]),
    "don't run forward": changed(steers=[0, -5]),
    "longer than an hour": changed(steers=[0, 10**15]),
    "flexes after its last tick": changed(steers=[0, 5], flexes=[6]),
    "go on after the run ends": changed(steers=[0, 9000], flexes=[]),
    "steers should be int": changed(steers=[0.5, 1]),
}


@pytest.mark.parametrize("cause", BAD_RECORDINGS)
def test_a_bad_recording_is_refused_with_its_cause(tmp_path, cause):
    result = replay_file(tmp_path, BAD_RECORDINGS[cause].encode(), "--json")
    line = json.loads(result.stdout)
    assert (result.exit_code, line["score"], cause in line["error"]) == (1, None, True)


@given(
    st.integers(-(10**19), 10**19),
    st.lists(st.tuples(st.integers(-12, 12), st.booleans(), st.integers(1, 60)), max_size=40),
)
def test_any_play_replays_to_the_same_state(seed, script):
    run = Run(seed)
    for steer, flex, ticks in script:
        for tick in range(ticks):
            if not run.ending:
                run.step(steer, flex and tick == 0)
    again = replay(read_recording(write_recording(run.recording())))
    public = [name for name in vars(run) if not name.startswith("_")]
    assert [getattr(again, name) for name in public] == [getattr(run, name) for name in public]

import json
from collections import Counter

import pytest

from bonkcade.bridge import Bridge
from bonkcade.core.codec import DecodeError
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.search import Task

LAUNCH = json.dumps({"stored": {}, "entropy": 1, "seed": None, "fen": None, "rules": None})


def test_the_generator_is_splitmix64():
    assert [Rng(0).fork(index).seed for index in range(2)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
    ]


def test_picks_are_even():
    picks = Counter(Rng(1).fork(index).pick("abc") for index in range(3000))
    assert all(900 < picks[letter] < 1100 for letter in "abc")


def test_a_task_gives_its_result_only_under_its_own_key():
    def search(answer):
        yield
        return answer

    task = Task()
    task.advance("old", lambda: search(1))
    for _ in range(2):
        assert task.result_for("new") is None
        task.advance("new", lambda: search(2))
    assert (task.result_for("old"), task.result_for("new")) == (None, 2)


def test_the_bridge_speaks_json():
    bridge = Bridge("checkers", scrypt=None)
    bridge.open(LAUNCH)
    update = json.loads(bridge.send('{"type": "Drop", "origin": 11, "target": 15}'))
    assert update["events"][0] == {
        "type": "Stepped",
        "side": "red",
        "piece": 11,
        "origin": 11,
        "target": 15,
    }
    assert update["view"]["game"]["turn"] == "black"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ('{"type": "Cheat"}', "unknown type 'Cheat'"),
        ('{"type": "Pick"}', "command.square is missing"),
        ('{"type": "Pick", "square": true}', "should be int, not bool"),
        ('{"type": "PressPower", "power": "fly"}', "should be one of hint"),
    ],
)
def test_a_malformed_command_is_named(command, cause):
    bridge = Bridge("checkers", scrypt=None)
    bridge.open(LAUNCH)
    with pytest.raises(DecodeError, match=cause):
        bridge.send(command)


def test_a_save_is_migrated_through_every_version_since_its_own():
    first = SaveFormat("sum", 1, str)
    second = first.then(int, len)
    third = second.then(tuple[int, ...], lambda count: (count, count))
    written = first.write("abc"), second.write(3), third.write((3, 3))
    assert [third.read(text) for text in written] == [(3, 3)] * 3
    with pytest.raises(SaveError, match="newer version"):
        second.read(written[2])
    with pytest.raises(SaveError, match="should be str"):
        third.read(first.write(3))

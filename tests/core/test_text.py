"""Messages keep their values through a save, and a damaged one is refused."""

import json
from dataclasses import dataclass
from functools import reduce

import pytest

from bonkcade.core.codec import encode
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.text import Text, _, ngettext


@dataclass(frozen=True)
class Note:
    words: Text
    name: str


FORMAT = SaveFormat("note", 1, Note, keeps_messages=True)


def stored(words):
    return json.dumps({"format": "note", "version": 1, "data": {"words": words, "name": ""}})


def test_a_save_keeps_messages_in_any_field():
    cause = ValueError(ngettext("{n:,} move", "{n:,} moves", 1200))
    note = Note(_("Too long: {cause}.", cause=cause), name=_("White"))
    back = FORMAT.read(FORMAT.write(note))
    assert back == Note("Too long: 1,200 moves.", "White")
    assert json.loads(FORMAT.write(note))["data"] == encode(note)  # An older tab reads this.
    assert encode(back, keep_messages=True) == encode(note, keep_messages=True)


def test_finished_english_is_never_taken_for_a_message():
    assert encode(FORMAT.read(stored("{White}")).words, keep_messages=True) == "{White}"


@pytest.mark.parametrize(
    "words",
    [
        {"$": "{a.__class__}", "a": "x"},
        {"$": "{missing}", "a": "x"},
        {"$": "{a:,}", "a": "x"},
        {"$": "one", "$plural": "many"},
        {"$": 3},
        reduce(lambda inner, _level: {"$": "{a}" * 10, "a": inner}, range(30), "ha"),
    ],
)
def test_a_damaged_message_is_refused(words):
    with pytest.raises(SaveError):
        FORMAT.read(stored(words))

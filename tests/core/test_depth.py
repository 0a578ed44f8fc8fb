"""JSON that nests too deep is refused before it is parsed, wherever it comes from."""

import json

import pytest

from bonkcade import gym
from bonkcade.core.arcade.links import LinkKind, write_link
from bonkcade.core.arcade.messages import OpenLink
from bonkcade.core.codec import MAX_DEPTH, DecodeError, from_text, parse_json
from bonkcade.core.online import wire
from bonkcade.lobby.backup import read_backup
from tests.gambit.tab import GambitTab

DEEP = '{"format":"bonkcade-saves","data":' + "[" * 20_000


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"]\\"":', "}")])
def test_the_limit_is_exact(opening, closing):
    text = f"{opening * MAX_DEPTH}0{closing * MAX_DEPTH}"
    assert parse_json(text) == parse_json(text.encode()) == json.loads(text)
    with pytest.raises(DecodeError, match="nested more than 64 deep"):
        parse_json(f"[{text}]")


def test_brackets_side_by_side_or_inside_a_string_are_no_deeper():
    value = [[[]] * 500, "\\", '"' + "[{" * 500]
    assert parse_json(json.dumps(value)) == value


@pytest.mark.parametrize(
    "read", [read_backup, gym.read_recording, lambda text: from_text(wire.ToPage, text)]
)
def test_a_saves_file_a_run_and_a_message_name_the_cause(read):
    with pytest.raises(ValueError, match="nested more than 64 deep"):
        read(DEEP)


def test_a_link_is_refused():
    assert GambitTab().send(OpenLink(write_link(LinkKind.GAME, DEEP))) == "bad_link"

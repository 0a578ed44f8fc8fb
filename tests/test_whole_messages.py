"""What the rules, the rivals and the file readers say keeps its message, however it is wrapped."""

import json

import pytest

from bonkcade import checkers, gambit
from bonkcade.checkers.practice import lessons as checkers_lessons
from bonkcade.checkers.rules.record import read_record
from bonkcade.core.text import Text
from bonkcade.gambit.practice import lessons as chess_lessons
from bonkcade.gambit.table.jokes import DECKS


def unspelled(text):
    """The parts that no catalogue could change."""
    if not isinstance(text, Text):
        return [text]
    return [part for value in text.values.values() for part in unspelled(value)]


def test_rivals_lessons_and_jokes_are_messages():
    said = [line for deck in DECKS.values() for line in deck]
    for rival in (*gambit.RIVALS, *checkers.RIVALS):
        said += [rival.name, rival.about, rival.challenge.text]
        said += [line for lines in rival.voice.values() for line in lines]
    for lesson in (*chess_lessons.LESSONS, *checkers_lessons.LESSONS):
        said += [lesson.title, *(text for s in lesson.steps for text in (s.prompt, s.praise))]
    assert len(said) > 1000
    assert [part for text in said for part in unspelled(text)] == []


@pytest.mark.parametrize(
    ("read", "text", "parts"),
    [
        (gambit.read_pgn, "1. e4 e5 2. Ke3", ["2. Ke3"]),
        (gambit.read_pgn, "1. e4 e5 2. Zf3", ["2. Zf3", "Z"]),
        (gambit.read_pgn, "1. e4 e5 4. Nf3", ["2.", '"4. Nf3"']),
        (gambit.read_pgn, "1. e4 e5 {never closed", []),
        (gambit.read_pgn, '[FEN "8/8/8/8/8/8/8/K7 w"]', []),
        (checkers.read_pdn, '[GameType "20"] 1. 32-28', []),
        (checkers.read_pdn, "1. 11-15 22-18 2. 9-13", ["2. 9-13", "15x22"]),
    ],
)
def test_a_files_error_is_a_message_around_what_the_file_said(read, text, parts):
    [game] = read(text)
    assert [part for part in unspelled(game.error) if part not in ("{", "}")] == parts


def test_a_refusal_is_still_a_message_inside_a_records_error():
    data = {"tags": {}, "start": "B:W22:B18,1", "deeds": ["1-5"]}
    error = read_record(json.dumps({"format": "checkers-record", "version": 2, "data": data})).error
    assert error == "entry 1, 1-5, can't be played: A capture is on offer, so you must take it"
    assert unspelled(error) == [1, "1-5"]

"""What we write, we and others read back. Garbage gives only our own errors."""

import io
import json
import random
import re
from pathlib import Path

import chess.pgn
import pytest
from draughts.PDN import PDNReader
from typer.testing import CliRunner

from bonkcade import checkers, gambit, gym
from bonkcade.checkers.rules.record import read_record
from bonkcade.cli import app
from bonkcade.core.files.text import FileError
from bonkcade.core.saves import SaveError
from bonkcade.gambit.rules.variants import Rules
from bonkcade.games import game_page

SAMPLES = Path(__file__).parents[1] / "samples"
RECORD = (SAMPLES / "checkers-record-v1.json").read_text("utf-8")
NAME = 'O"Hara \\ [Jr]'


def random_game(start, seed):
    """From some way into a random game, so that either side may be first."""
    dice, line, moves = random.Random(seed), [start], []
    while len(moves) < 150 and (legal := line[-1].legal_moves()):
        moves.append(dice.choice(legal))
        line.append(line[-1].play(moves[-1]))
    return line[seed % 4], tuple(moves[seed % 4 :]), line[-1]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rules", Rules)
def test_pgn_round_trip(rules, seed):
    start, moves, end = random_game(gambit.Position.start(rules), seed)
    text = gambit.write_pgn(start, moves, {"White": NAME})
    [line] = gambit.read_pgn(text)
    assert (line.start, line.moves, line.end, line.tags["white"]) == (start, moves, end, NAME)
    if rules == "classic":
        assert chess.pgn.read_game(io.StringIO(text)).end().board().fen() == end.fen()


@pytest.mark.parametrize("seed", range(6))
def test_pdn_round_trip(seed):
    start, moves, end = random_game(checkers.Position.start(), seed)
    text = checkers.write_pdn(start, moves)
    [line] = checkers.read_pdn(text)
    assert (line.start, line.moves, line.end) == (start, moves, end)
    if '[FEN "B' not in text:  # Its reader garbles those.
        [theirs] = PDNReader(pdn_text=text).games
        assert (theirs.moves, theirs.variant) == (list(map(str, moves)), "english")


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ('[WhiteElo "9"] 1. e4 ½–½', {"WhiteElo": "9", "Result": "1/2-1/2"}),
        ('[Result "*"] 1. e4 0-1', {"Result": "0-1"}),
        ('[Result "1-0"] [site "A–B"] [Site "C"] 1. e4 *', {"Result": "1-0", "site": "A–B"}),
        ('[Variant "Atomic"] 1. e4 1-0', {"Variant": "Atomic", "Result": "1-0"}),
        ("1. e4", {}),
    ],
)
def test_a_header_keeps_the_names_as_spelled_and_the_result(text, header):
    [game] = gambit.read_pgn(text)
    assert game.header == header


def tags_of(text):
    return re.findall(r'^\[(\w+) "(.*)"\]$', text, re.MULTILINE)


def test_an_opened_pgn_is_written_with_each_tag_once():
    opened = '[white "Ann"] [ECO "A00"] [fen "4k3/8/8/8/8/8/8/4K2R w KQ"] [Setup "0"] 1. O-O 1-0'
    [game] = gambit.read_pgn(f'[variant "classical"] {opened}')
    text = gambit.write_pgn(game.start, game.moves, game.header)
    assert tags_of(text)[4:] == [
        *(("White", "Ann"), ("Black", "?"), ("Result", "1-0"), ("ECO", "A00")),
        *(("Variant", "Standard"), ("SetUp", "1"), ("FEN", "4k3/8/8/8/8/8/8/4K2R w K - 0 1")),
    ]
    assert text.endswith("1. O-O 1-0\n")
    assert chess.pgn.read_game(io.StringIO(text)).end().board().fen() == game.end.fen()
    assert "FEN" not in gambit.write_pgn(gambit.Position.start(), [], game.header)


def test_an_opened_pdn_is_written_with_each_tag_once_and_ends_with_a_star():
    opened = '[gametype "21,B,8,8,N1,0"] [Setup "1"] [fen "W:W32:B1."] [Opening "X"] 1. 32-28 0-1'
    [game] = checkers.read_pdn(opened)
    text = checkers.write_pdn(game.start, game.moves, game.header)
    assert tags_of(text)[6:] == [
        *(("Result", "0-1"), ("Opening", "X"), ("GameType", "21")),
        *(("FEN", "W:W32:B1"), ("SetUp", "1")),
    ]
    assert text.endswith("1. 32-28 *\n")
    [theirs] = PDNReader(pdn_text=text).games
    assert (theirs.moves, theirs.tags["Result"]) == (["32-28"], "0-1")


def test_a_version_1_record_with_powers_opens_whole():
    line = read_record(RECORD)
    assert (len(line.moves), line.error) == (6, None)
    assert line.end.fen() == "B:W17,20,22,23,25,26,27,28,29,30,31:B1,2,3,4,5,6,7,9,10,11,12,15"


def test_replay_prints_a_line_a_game_and_fails_if_any_is_bad(tmp_path):
    def replay(text):
        (tmp_path / "games.txt").write_text(text, "utf-8")
        result = CliRunner().invoke(app, ["replay", str(tmp_path / "games.txt"), "--json"])
        found = map(json.loads, result.output.splitlines())
        return result.exit_code, [(each["plies"], each["fen"], each["error"]) for each in found]

    assert replay("B:W32:B1") == (0, [(0, "B:W32:B1", None)])
    assert replay('[FEN "B:W32:B1"] 1. 1-5 * [FEN "B:W32:B1"] 1. 1-6 32-24 *') == (
        1,
        [(1, "W:W32:B5", None), (1, "W:W32:B6", "move 1... 32-24 is not a legal move")],
    )
    assert replay("1. e4") == (0, [(1, gambit.Position.start().play("e2e4").fen(), None)])
    assert replay(RECORD) == (0, [(3, read_record(RECORD).end.fen(), None)])


def stored(name, key):
    return json.loads((SAMPLES / f"{name}-storage-v1.json").read_text("utf-8"))[key]


def played(start, write):
    return write(*random_game(start, 1)[:2])[:500]


READERS = {
    "chess FEN": (gambit.Position.from_fen, gambit.FenError, gambit.Position.start().fen()),
    "checkers FEN": (checkers.Position.from_fen, checkers.FenError, "B:W21-24,K30:B1,2,K9"),
    "PGN": (
        lambda text: list(gambit.read_pgn(text)),
        FileError,
        played(gambit.Position.start(), gambit.write_pgn),
    ),
    "PDN": (
        lambda text: list(checkers.read_pdn(text)),
        FileError,
        played(checkers.Position.start(), checkers.write_pdn),
    ),
    "record": (read_record, (), RECORD),
    "checkers save": (
        game_page("checkers").saves[0].describe,
        SaveError,
        stored("checkers", "game/guest"),
    ),
    "gambit save": (game_page("gambit").saves[0].describe, SaveError, stored("gambit", "game")),
    "gym run": (gym.read_recording, SaveError, (SAMPLES / "gym-run-v1.json").read_text("utf-8")),
}
SCRAPS = [*'[]{}()"\\;%$.:,/-x=~*09Kk \n\0²٣é♞', "null", "1e999", "-1", "9" * 5000, "1-0", "[FEN "]


@pytest.mark.parametrize("name", READERS)
def test_garbage_gives_only_our_own_errors(name):
    read, ours, good = READERS[name]
    dice, intact, noticed = random.Random(name), read(good), 0
    for _ in range(200):
        text = good
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(text))
            text = text[:at] + dice.choice(SCRAPS) + text[at + dice.randrange(3) :]
        try:
            noticed += read(text) != intact
        except ours:
            noticed += 1
    assert noticed > 50

"""An export says what happened, and keeps what a file said."""

import json
from pathlib import Path

import pytest

from bonkcade.checkers import read_pdn
from bonkcade.checkers.rules.record import read_record
from bonkcade.core.session import File
from bonkcade.core.study import messages as study
from bonkcade.gambit import read_pgn
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab

SAMPLES = Path(__file__).parents[1] / "samples"
TAGS = {
    "Event": "Harbour Cup",
    "Site": "Leeds",
    "Date": "2024.03.09",
    "Round": "3",
    "White": 'Ann "Al" Lee',
    "Black": "Bo Trân",
    "Result": "1-0",
    "WhiteElo": "1500",
    "TimeControl": "600+5",
}
HEAD = "".join(f"[{name} {json.dumps(text, ensure_ascii=False)}]\n" for name, text in TAGS.items())


def exported(tab):
    tab.send(study.Export(), think=False)
    return tab.seen(File)[-1]


@pytest.mark.parametrize(
    ("tab", "read", "moves", "name"),
    [
        (GambitTab, read_pgn, "1. e4 e5 2. Qh5 g6", "goofy-gambit-2024-03-09-ann-al-lee-v-bo"),
        (CheckersTab, read_pdn, "1. 11-15 22-18", "crown-checkers-2024-03-09-bo-trân-v-ann"),
    ],
)
def test_opening_and_exporting_keeps_every_tag_and_the_result(tab, read, moves, name):
    tab, text = tab(), f"{HEAD}\n{moves} 1-0"
    tab.send(study.OpenText(text), think=False)
    while not tab.screen.panel:
        tab.think()
    assert tab.screen.panel.result.startswith("1–0 · ")
    file = exported(tab.reload())
    [before], [after] = read(text), read(file.text)
    assert (after.moves, after.header | TAGS) == (before.moves, after.header)
    assert file.name.startswith(name)


def test_a_game_played_here_has_its_date_its_real_players_and_a_name_of_its_own():
    tab = GambitTab("7k/8/8/8/8/8/P6r/7K w")
    tab.seat_bot("hard")
    tab.pick("a2 a3")
    early = exported(tab)
    tab.wait(4000)
    tab.now += 3 * 24 * 3600 * 1000
    tab.seat_bot("easy", side="black")
    [game] = read_pgn((file := exported(tab.reload())).text)
    told = [game.tags[name] for name in ("date", "white", "black", "result")]
    assert told == ["2026.12.25", "White", "Hard bot", "0-1"]
    assert early.name != file.name


def test_a_side_that_changed_hands_is_named_for_both():
    tab = GambitTab()
    tab.pick("e2 e4 e7 e5 g1 f3")
    tab.seat_bot("easy")
    tab.wait(1000)
    [game] = read_pgn(exported(tab).text)
    assert game.tags["black"] == "Black and Easy bot"


@pytest.mark.parametrize("version", [1, 2])
def test_every_version_of_a_checkers_record_opens_and_exports_whole(version):
    text = (SAMPLES / f"checkers-record-v{version}.json").read_text("utf-8")
    tab = CheckersTab()
    tab.send(study.OpenText(text))
    opened = read_record(text)
    assert (opened.error, bool(opened.tags["black"])) == (None, True)
    assert read_record(exported(tab).text) == opened


def test_a_result_in_words_is_shown_whole():
    tab = GambitTab()
    tab.send(study.OpenText('[Result "White wins on time forfeit"]\n\n1. e4 e5'))
    assert tab.screen.panel.result == "White wins on time forfeit"

import hashlib
import json
from pathlib import Path

import pytest

from bonkcade.checkers import Position, Side
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table.commands import Restore, SignIn, SignOut
from bonkcade.checkers.table.table import Mod
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.session import Notice
from tests.checkers.tab import CheckersTab

# Browser storage as version 1 left it. Never regenerate this file.
VERSION_1 = json.loads(
    (Path(__file__).parents[1] / "samples/checkers-storage-v1.json").read_text("utf-8")
)


def real_scrypt(password, salt, n, r, p):
    key = hashlib.scrypt(
        password.encode(), salt=salt.encode(), n=n, r=r, p=p, dklen=32, maxmem=2**26
    )
    return key.hex()


def test_a_version_1_account_opens_whole():
    tab = CheckersTab(stored=dict(VERSION_1), seed=None, scrypt=real_scrypt)
    assert tab.send(SignOut()) is None
    assert tab.send(SignIn("fox@example.com", "open sesame")) is None
    view = tab.view
    assert (tab.screen.account.name, tab.screen.account.avatar, view.level) == (
        "Fox",
        "🦊",
        Level.HARD,
    )
    assert (view.fen, tab.tokens, view.cooldown_seconds) == (
        "B:W21,23,24,25,26,27,28,30,31,32:B1,2,3,4,5,6,7,8,9,12,15,17",
        (82, 2),
        60,
    )
    assert (view.board.mods, view.board.aiming) == ((Mod.SPOOKY,), Power.SHIFT)
    assert (view.board.selected, view.board.frozen) == (23, (Side.BLACK,))
    assert [line.text for line in view.log] == [
        "C3–D4",
        "F6–E5",
        "Pop H8",
        "Shift E5–F4",
        "Extra Turn",
        "E3×G5",
        "Freeze",
    ]


def test_a_version_1_guest_keeps_its_replaced_game():
    tab = CheckersTab(stored=dict(VERSION_1), seed=None)
    tab.send(SignOut())
    tab.send(Restore())
    assert (tab.view.fen, tab.view.board.selected) == ("B:W22,29:B18", 18)


EXTRAS, LOG = ("data", "current", "extras"), ("data", "current", "log")
ENTRY = {"action": "11-15", "player": 0, "bot": None, "at": 1}


def edited(*path, to):
    save = json.loads(CheckersTab().stored["game/guest"])
    inner = save
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = to
    return json.dumps(save)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged"),
        ('{"format":"checkers-game","ver', "damaged"),
        ("[" * 100_000, "damaged"),
        ("x" * 2_000_001, "longer than 2,000,000"),
        ("[]", "should be dict"),
        (edited("version", to=3), "newer version"),
        (edited("version", to=0), "no version 0"),
        (edited("format", to="gym-run"), "not a checkers-game save"),
        (edited(*EXTRAS, "wallet", to="9"), "wallet should be int"),
        (edited(*EXTRAS, "wallet", to=-1), "below zero"),
        (edited(*EXTRAS, to=[]), "should be dict"),
        (edited(*LOG, "fen", to="B:W99:B1"), "no square 99"),
        (edited(*LOG, "rules", to="dirty"), "unknown rules"),
        (edited(*LOG, "entries", to=[ENTRY | {"action": "11-18"}]), "rules forbid"),
        (edited(*LOG, "entries", to=[ENTRY | {"action": "dance"}]), "rules forbid"),
        (edited(*LOG, "entries", to=[ENTRY | {"player": 1}]), "rules forbid"),
        (edited(*LOG, "entries", to=[ENTRY | {"bot": "boss"}]), "unknown level"),
        (edited(*LOG, "entries", to=[ENTRY | {"at": 10**30}]), "impossible time"),
        (edited(*EXTRAS, "selected", to=77), "can't move"),
        (edited(*EXTRAS, "cooldown_ms", to=10**9), "cooldown is out of range"),
        (VERSION_1["game/guest"].replace("9x18", "9x19"), "rules forbid"),
    ],
    ids=range(21),
)
def test_an_unreadable_save_is_named_and_kept_aside(text, cause):
    tab = CheckersTab(stored={"game/guest": text, "unreadable/1/game/guest": "older"})
    assert cause in tab.seen(Notice)[0].text
    assert tab.stored["unreadable/2/game/guest"] == text
    assert tab.stored["unreadable/1/game/guest"] == "older"
    assert tab.view.fen == Position.start().fen()


def test_a_version_2_save_opens_whole():
    sample = Path(__file__).parents[1] / "samples/checkers-storage-v2.json"
    tab = CheckersTab(stored=json.loads(sample.read_text("utf-8")), seed=None)
    assert [line.text for line in tab.view.log] == ["C3–D4", "B6–A5", "Freeze"]
    assert (tab.tokens, tab.view.board.aiming) == ((97, 0), Power.SHIFT)
    assert [entry.bot for entry in tab.home.log.entries] == [None, "normal", None]

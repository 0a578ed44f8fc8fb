"""What the bridge sends, as the page's own TypeScript puts it together again."""

import json
import subprocess
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.moves import long_game, taps
from bonkcade.bridge import Bridge, Changes
from bonkcade.core import loader
from bonkcade.core.codec import Message, encode
from bonkcade.core.files.text import DECODER
from bonkcade.core.practice.exercises import Syllabus
from bonkcade.core.practice.messages import Course, Practise
from bonkcade.core.search import Budget, finish
from bonkcade.core.session import Update, Wake
from bonkcade.core.store import Write
from bonkcade.core.text import _, pgettext
from bonkcade.gambit import Position
from bonkcade.gambit.bot.levels import weigh
from bonkcade.gambit.bot.search import NETWORK
from bonkcade.gambit.rules import openings
from tests.gambit.tab import GambitTab

REST = "bonkcade.gambit.table.rest"
# Each update comes back whole, with the names of the parts that are the same objects as before.
REBUILD = """
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { transformWithOxc } from "vite";
const file = "src/shell/engine/patches.ts";
const { code } = await transformWithOxc(readFileSync(file, "utf8"), file);
const { Patcher } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
const rebuilt = (await json(process.stdin)).map(([stored, sent]) => {
  const patcher = new Patcher(stored);
  let last = {};
  return sent.map((text) => {
    const update = patcher.apply(JSON.parse(text, (_, v) => (v?.$ ? JSON.stringify(v) : v)));
    const kept = Object.keys(update.view ?? {}).filter((key) => update.view[key] === last[key]);
    last = update.view ?? last;
    return [update, kept];
  });
});
console.log(JSON.stringify(rebuilt));
"""


def rebuilt(runs):
    """Each run is what was stored, and the JSON that was then sent."""
    command, web = ["node", "--input-type=module", "-e", REBUILD], Path(__file__).parents[2] / "web"
    return json.loads(subprocess.check_output(command, input=json.dumps(runs).encode(), cwd=web))


def whole(update):
    """As in a page, a message has become a string."""

    def spell(value):
        compact = {"separators": (",", ":"), "ensure_ascii": False}
        return json.dumps(value, **compact) if value.get("$") else value

    return json.loads(json.dumps(encode(update, keep_messages=True)), object_hook=spell)


def launch(**more):
    return json.dumps({"stored": {}, "entropy": 1, "seed": None, "fen": None} | more)


@dataclass(frozen=True)
class Pair:
    left: object
    right: object


@dataclass(frozen=True)
class Tagged(Message):
    left: object


Colour = Enum("Colour", {"RED": "red", "BLUE": "blue"})
WORDS = ["Draw", _("Draw"), pgettext("verb", "Draw"), _("{n}", n=1), _("{n}", n="1")]
PARTS = st.recursive(
    st.sampled_from([None, True, False, 0, 1, "", *Colour, *WORDS]),
    lambda part: (
        st.builds(Pair, part, part)
        | st.builds(Tagged, part)
        | st.lists(part, max_size=3).map(tuple)
        | st.dictionaries(st.sampled_from(["a", "length", 1]), part, max_size=2)
    ),
    max_leaves=6,
)
CHUNKS = ["", "x", '{"move":"e2e4","by":"person"},' * 3, "0123456789" * 9, "🦊", "abc" * 900]
TEXTS = st.none() | st.lists(st.sampled_from(CHUNKS), max_size=5).map("".join)
WRITES = st.lists(st.builds(Write, st.sampled_from("ab"), TEXTS), max_size=2).map(tuple)
VIEWS = st.none() | st.builds(Pair, PARTS, PARTS)
UPDATES = st.builds(Update, st.just(()), VIEWS, WRITES, st.none())


def test_any_updates_are_rebuilt_whole_and_unchanged_parts_keep_their_identity():
    runs, stored = [], {"a": "".join(CHUNKS[:4])}

    @settings(derandomize=True, max_examples=40, deadline=None, database=None)
    @given(st.lists(UPDATES, min_size=4, max_size=8))
    def collect(updates):
        runs.append(updates)

    collect()
    runs += [[Update((), Pair(word, (word,)), (), None) for word in WORDS * 2]]
    runs += [[Update((), Pair((Tagged(1), Wake()), n), (), None) for n in (1, 2)]]
    results = rebuilt([[stored, [*map(Changes(stored).of, run)]] for run in runs])
    assert [[update for update, _kept in result] for result in results] == [
        [*map(whole, run)] for run in runs
    ]
    assert results[-1][-1][1] == ["left"]


def test_real_play_is_rebuilt_whole(monkeypatch):
    """It would differ if a game changed part of a view that it had already sent."""
    runs, wholes, of = [], [], Changes.of
    monkeypatch.setattr(Changes, "of", lambda self, u: wholes.append(whole(u)) or of(self, u))
    tick = {"type": "Tick", "ms": 250}
    plays = {
        "gambit": [tap for move in ("e2e4", "d7d5", "e4d5") for tap in (*taps(move), tick)],
        "checkers": [{"type": "Pick", "square": square} for square in (11, 15, 22, 18, 15, 22)],
        "gym": [{"type": "Start", "workout": "endless"}, *(tick for _frame in range(30))],
    }
    for game, commands in plays.items():
        bridge = Bridge(game, scrypt=None)
        sent = [bridge.open(launch())]
        runs.append([{}, sent + [bridge.send(json.dumps(command)) for command in commands]])
    assert [update for result in rebuilt(runs) for update, _kept in result] == wholes
    assert wholes[-1]["view"]["mode"] == "playing"


def test_a_chess_move_is_sent_in_five_kilobytes_however_long_the_game():
    bridge = Bridge("gambit", scrypt=None)
    bridge.open(launch(rules="classic", mode="two-players"))
    sent = [bridge.send(json.dumps(tap)) for move in long_game(120) for tap in taps(move)]
    assert all(json.loads(update)["writes"] for update in sent[1::2])
    assert max(map(len, sent)) < 5000


@pytest.fixture
def asked(monkeypatch):
    """As in a browser, the downloads are yet to come. It lists those that are asked for."""
    asked = []
    monkeypatch.setattr(loader, "_absent", {})
    monkeypatch.setattr(openings, "_NAMES", {})
    data = [openings.OPENINGS, NETWORK, "gambit/practice/puzzles.txt"]
    loader.expect([REST, DECODER, *data], asked.append)
    return asked


def test_a_command_names_each_download_that_it_needs_and_works_once_they_are_here(asked):
    bridge = Bridge("gambit", scrypt=None)
    bridge.open(launch())
    assert set(asked) == {REST}
    command = json.dumps({"type": "OpenFile", "name": "a.pgn", "size": 5, "base64": "MS4gZTQ="})
    for name in REST, NETWORK, openings.OPENINGS, DECODER:
        assert json.loads(bridge.send(command)) == {"missing": name}
        loader.receive(name)
    assert json.loads(bridge.send(command))["refusal"] is None
    assert bridge.busy()


def test_a_launch_that_needs_the_rest_opens_once_it_is_here(asked):
    bridge = Bridge("gambit", scrypt=None)
    assert json.loads(bridge.open(launch(match="abcdefgh"))) == {"missing": REST}
    loader.receive(REST)
    assert bridge.refresh() == "null"
    assert json.loads(bridge.open(launch(match="abcdefgh")))["view"]


def test_a_move_waits_for_no_download_and_its_opening_is_named_when_the_names_come(asked):
    bridge = Bridge("gambit", scrypt=None)
    bridge.open(launch())
    moved = [bridge.send(json.dumps(tap)) for tap in taps("e2e4")][-1]
    assert json.loads(moved)["writes"]
    assert ("King's Pawn" in moved, openings.OPENINGS in asked) == (False, True)
    loader.receive(openings.OPENINGS)
    assert "King's Pawn" in bridge.refresh()


def test_a_search_uses_the_network_if_it_comes_in_a_moment_and_else_does_without(asked):
    def search():
        return weigh(Position.start().play("e2e4"), [], Budget(300))

    without, waiting = finish(search()), search()
    next(waiting)
    loader.receive(NETWORK)
    assert finish(waiting) == finish(search()) != without


def test_a_review_waits_for_the_coachs_data_and_a_bot_asks_for_it_early(asked):
    loader.receive(REST)
    bridge = Bridge("gambit", scrypt=None)
    bridge.open(launch(fen="k7/1Q6/1K6/8/8/8/8/8 b", rules="classic"))
    assert NETWORK not in asked
    assert json.loads(bridge.send('{"type": "ReviewGame"}')) == {"missing": NETWORK}
    bridge.send('{"type": "StartGame", "rules": "classic", "near": 0, "opponent": "master"}')
    assert NETWORK in asked


def test_a_reload_in_a_puzzle_needs_no_download_of_the_others(monkeypatch):
    tab = GambitTab()
    tab.send(Practise(Course.RATED))
    before = tab.screen.panel
    monkeypatch.setattr(Syllabus, "from_position", None)
    assert tab.reload().screen.panel == before

"""Whatever a session gives its page to show is a message, in every mode."""

import random
from dataclasses import is_dataclass
from functools import cache

import pytest

from bench.run.players import PLAYERS
from bonkcade.core import loader
from bonkcade.core.arcade.messages import MakeClip, MakeLink
from bonkcade.core.codec import field_types
from bonkcade.core.screen import Button
from bonkcade.core.session import Tick
from bonkcade.core.text import Text, _, listed, phrase, verbatim
from bonkcade.gambit.rules.openings import OPENINGS
from bonkcade.gambit.run.table.messages import Consider, DailyRun, NewRun
from bonkcade.gym.table import messages as gym
from bonkcade.gym.table.workouts import Workout
from bonkcade.lobby.messages import BringBack
from tests.board.conftest import game, server, start
from tests.board.test_contract import Household
from tests.lobby.test_saves import SAVES, Lobby
from tests.online.test_leaderboard import Gym
from tests.progress.test_samples import sample
from tests.run.tab import Tab as RunTab
from tests.stand_in import PageStandIn
from tests.words.pseudo import english_in, untranslatable

__all__ = ["game", "server", "start"]


def english_fields(value, field=None):
    """`field` is the one that holds `value`, if it is annotated as `Text`."""
    if isinstance(value, str) and field:
        yield from ((field, text) for text in untranslatable(value) if english_in(text))
    elif isinstance(value, (tuple, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from english_fields(item, field)
    elif is_dataclass(value):
        for name, worded in _fields(type(value)):
            yield from english_fields(getattr(value, name), worded)


@cache
def _fields(shape):
    hints = field_types(shape).items()
    return [
        (name, Text.__name__ in str(hint) and f"{shape.__name__}.{name}") for name, hint in hints
    ]


@pytest.fixture
def english(monkeypatch):
    """All of it in any update, by field."""
    found, take = set(), PageStandIn._take

    def watch(tab, update):
        found.update(english_fields(update))
        take(tab, update)

    monkeypatch.setattr(PageStandIn, "_take", watch)
    return found


@pytest.mark.parametrize(
    "label",
    [
        "Done",
        _("Done") + "!",
        verbatim("Done"),
        listed([_("Done"), "Done"]),
        phrase("In no catalogue", {}),
    ],
)
def test_english_is_found_however_it_is_wrapped(label):
    assert [field for field, _ in english_fields(Button(label, gym.Flex()))] == ["Button.label"]


@pytest.mark.parametrize("game", ["checkers", "gambit"], indirect=True)
def test_a_board_game(game, server, english):
    house, modes = Household(game, server, random.Random(1)), set()
    house.tabs[0].hear_other_tabs()
    while len(modes) < 5:
        for _step in range(100):
            house.step()
            modes.add(type(house.tab.mode))
    openings = set(loader.rows(OPENINGS))  # Their names stay as they are.
    assert {(field, text) for field, text in english if text not in openings} == set()


def test_the_gym(server, english):
    tab = Gym(server)
    for workout in Workout:
        tab.send(gym.Start(workout))
        tab.catch(2)
        for command in (gym.Pause(toggle=False), gym.ShowTitle(), gym.Start(workout), gym.Resume()):
            tab.send(command)
        tab.give_up()
        for command in (gym.PostScore("Ñ"), gym.Watch(), Tick(100), gym.EndReplay()):
            tab.send(command)
    for command in (*map(gym.ShowBoard, gym.Board), gym.OpenRun("{"), gym.DeleteScores()):
        tab.send(command)
    assert english == set()


def test_bonk_run(english):
    tab = RunTab().open(seed="2")
    while not tab.run.ending:
        tab.tap(*(piece.square for piece in tab.view.cake.pieces[:1]), None)
        tab.send(Consider(2))
        tab.act(PLAYERS["steady"].act(tab.run))
    for command in (MakeLink(), MakeClip(), DailyRun(), NewRun(6, "date")):
        tab.send(command)
    assert english == set()


def test_the_saves_dialog(english):
    lobby = Lobby(sample(3)["stored"])
    for text in ("{", SAVES, SAVES):
        lobby.bring(text)
    lobby.send(BringBack(0))
    assert english == set()

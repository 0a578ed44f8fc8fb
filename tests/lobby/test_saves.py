"""Cards, records, and moving every save to another device."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from bonkcade.core.cards import CARD, Card
from bonkcade.core.session import File, Launch
from bonkcade.core.shelf import Shelf
from bonkcade.core.study.messages import OpenFile
from bonkcade.core.trophy import Trophy, award, boasts
from bonkcade.gambit import Position
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.table.card import note_win
from bonkcade.gambit.table.profile import Profile, Setup
from bonkcade.gym.table.locker import RECORDS_FORMAT, Best
from bonkcade.lobby.backup import BACKUP, Backup
from bonkcade.lobby.messages import ExportSaves, SwapBack
from bonkcade.lobby.table import Table
from tests.stand_in import PageStandIn

SAMPLES = Path(__file__).parents[1] / "samples"
SAVES = (SAMPLES / "bonkcade-saves-v1.json").read_text("utf-8")
THEIRS = json.loads(SAVES)["data"]["stored"]


class Lobby(PageStandIn):
    def __init__(self, stored):
        super().__init__(dict(stored))
        self.table = Table(Launch(stored, 0, None, None), scrypt=None)
        self._take(self.table.open())

    def bring(self, text, encoding="utf-8"):
        data = text.encode(encoding)
        return self.send(OpenFile("saves.json", len(data), b64encode(data).decode()))

    @property
    def saves(self):
        return {key: text for key, text in self.stored.items() if key != "before-import"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_save_of_a_version_1_file_arrives_and_leaves_whole(encoding):
    lobby = Lobby({})
    lobby.bring(json.dumps(json.loads(SAVES), indent=2).replace("\n", "\r\n"), encoding)
    lobby.send(ExportSaves())
    assert lobby.saves == BACKUP.read(lobby.seen(File)[0].text).stored == THEIRS
    assert CARD.read(lobby.stored["gambit/card"]).records == ("Beat Hard in 31 moves",)


def test_an_import_lowers_no_record_and_can_be_undone_and_redone():
    ours = {"gym/records": RECORDS_FORMAT.write(Best(9000, 0)), "settings/v1/music": "on"}
    lobby = Lobby(ours)
    lobby.bring(SAVES)
    merged, combo = lobby.saves, RECORDS_FORMAT.read(THEIRS["gym/records"]).combo
    assert CARD.read(merged["gym/card"]).records == ("Best score 9,000", f"Best combo {combo}")
    lobby.bring(SAVES)
    assert lobby.view.news == "That file has nothing new."
    lobby = Lobby(lobby.stored)
    lobby.send(SwapBack())
    assert (lobby.saves, lobby.view.swap_label) == (ours, "Redo the last import")
    lobby.send(SwapBack())
    assert lobby.saves == merged


def test_an_import_takes_no_tokens_away():
    key = next(key for key in THEIRS if key.startswith("checkers/game/"))
    richer = json.loads(THEIRS[key])
    richer["data"]["match"]["wallet"] = 5000
    lobby = Lobby({key: json.dumps(richer)})
    lobby.bring(SAVES)
    assert json.loads(lobby.stored[key])["data"]["match"]["wallet"] == 5000


def test_a_version_1_way_back_still_works():
    swap = (SAMPLES / "before-import-v1.json").read_text("utf-8")
    lobby = Lobby(THEIRS | {"before-import": swap})
    lobby.send(SwapBack())
    assert lobby.saves == {"settings/v1/music": "on"}


def test_a_damaged_save_is_named_and_replaces_nothing():
    lobby = Lobby(THEIRS)
    lobby.bring(BACKUP.write(Backup({"gambit/game": "{", "settings/v1/sounds": "off"})))
    assert "gambit/game was left out: it is damaged." in lobby.view.news
    assert lobby.saves == THEIRS | {"settings/v1/sounds": "off"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAVES[:500], "it is damaged"),
        (THEIRS["gym/run"], "isn't a file of Bonkcade's saves"),
        (SAVES.replace('"version":1', '"version":2', 1), "newer version"),
        (BACKUP.write(Backup(dict.fromkeys(map(str, range(1001)), ""))), "more than 1,000"),
    ],
    ids=range(4),
)
def test_a_bad_file_changes_nothing(text, cause):
    lobby = Lobby(THEIRS)
    assert (lobby.bring(text), lobby.stored) == ("bad_file", THEIRS)
    assert cause in lobby.view.news


def test_a_game_in_progress_is_offered_to_the_lobby():
    lobby = Lobby({})
    lobby.bring(BACKUP.write(Backup({"gambit/game": THEIRS["gambit/game"]})))
    assert CARD.read(lobby.stored["gambit/card"]) == Card(
        CARD.read(THEIRS["gambit/card"]).resume, ()
    )
    assert lobby.stored["gambit/card"].count("Move ") == 1


def test_the_record_is_the_strongest_bot_and_then_the_fewest_moves():
    shelf = Shelf({})
    for trophy in (Trophy("easy", 5), Trophy("hard", 60), Trophy("hard", 40), Trophy("normal", 9)):
        award(shelf, trophy)
    assert boasts(shelf) == ("Beat Hard in 40 moves",)


@pytest.mark.parametrize(("bot", "boast"), [(True, ("Beat Normal in 3 moves",)), (False, ())])
def test_only_the_winning_move_against_a_bot_earns_a_record(bot, boast):
    game, shelf = Game.begin(Position.start()), Shelf({})
    for move in ("e2e4", "f7f6", "d2d4", "g7g5", "d1h5"):
        game = game.play(move)
    before, won = (Profile(each, None, Setup(bot)) for each in (game.earlier[-1], game))
    note_win(shelf, won, won)
    assert boasts(shelf) == ()
    note_win(shelf, before, won)
    assert boasts(shelf) == boast

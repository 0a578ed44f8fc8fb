"""A third board game, to show all that one has to supply. Take up to three; the last one wins."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from bonkcade.core.board.bot import Bot
from bonkcade.core.board.game import (
    Analyst,
    BoardGame,
    GoBack,
    HouseRules,
    NewGame,
    Play,
    Reseat,
    Saving,
)
from bonkcade.core.board.log import SavedGames, Seating
from bonkcade.core.board.results import ResultView, result_title
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.session import Tap
from bonkcade.core.board_page.features import Features
from bonkcade.core.board_page.page import board_page
from bonkcade.core.coach.coach import Coach
from bonkcade.core.codec import Message
from bonkcade.core.files.writing import write_sheet
from bonkcade.core.referee import Referee, Result, Variant
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.screen import Button
from bonkcade.core.search import DECIDED, Verdict
from bonkcade.core.study.study import StudyKit
from bonkcade.core.text import Text, _

BITES = {"one": 1, "two": 2, "three": 3}
_LABELS = _("Take one"), _("Take two"), _("Take three")
_RULE = _("The last biscuit wins.")


@dataclass(frozen=True)
class Plate:
    left: int
    first: int = 0
    bites: tuple[str, ...] = ()
    called: Result | None = None

    @property
    def turn(self):
        return (self.first + len(self.bites)) % 2

    @property
    def best(self):
        return list(BITES)[max(self.left % 4, 1) - 1]


class BiscuitReferee(Referee):
    game, sides = "biscuit", (_("Host"), _("Guest"))
    variants: ClassVar = {
        "plain": Variant(id="plain", label=_("Plain"), about=_RULE, about_match=_RULE)
    }

    def begin(self, rules, fen=None):
        return Plate(*map(int, (fen or "10 0").split()))

    def fen(self, state):
        return f"{state.left} {state.turn}"

    def turn(self, state):
        return state.turn

    def result(self, state):
        return state.called or (None if state.left else Result.of(1 - state.turn))

    def move_number(self, state, player):
        return (len(state.bites) + 1 - player) // 2 + 1

    def play(self, state, action):
        if BITES.get(action, 99) > state.left:
            raise ValueError("there aren't that many")
        return replace(state, left=state.left - BITES[action], bites=(*state.bites, action))

    def call(self, state, winner, call):
        return replace(state, called=Result.of(winner))


class BiscuitAnalyst(Analyst):
    player_tags = ("White", "Black")

    def moves(self, state):
        return state.bites

    def label(self, state):
        return state.bites[-1]

    def can_go_on(self, state):
        return state.left > 0

    def start_from(self, state):
        return "plain", f"{state.left} {state.turn}"

    def choice(self, before, after):
        return after.bites[-1]

    def name(self, state, move):
        return move


class BiscuitCoach(Coach):
    even_odds, nodes = 100, 1

    def weigh(self, state, nodes, but_not=None):
        yield
        bites = [bite for bite in list(BITES)[: state.left] if bite != but_not]
        bite = state.best if state.best in bites else next(iter(bites), None)
        wins = bite == state.best and state.left % 4
        return bite and Verdict(bite, DECIDED * (2 if wins else -2), (bite,))


class BiscuitFiles:
    def read(self, sheet):
        moves = tuple(re.findall("|".join(BITES), sheet.movetext))
        return Scoresheet("plain", sheet.tag("plate") or None, moves, sheet.header), None

    def write(self, sheet):
        return "txt", write_sheet(sheet.tags | {"Plate": sheet.fen or ""}, sheet.moves, 0)


class BiscuitBot(Bot):
    levels = ("easy", "hard")

    def action(self, table, level, out_of_time):
        yield
        return table.state.best if level == "hard" else "one"

    def pause_ms(self, table):
        return 500


@dataclass(frozen=True)
class Tabletop:
    state: Plate
    rng: Rng


@dataclass(frozen=True)
class Take(Tap):
    bite: str


@dataclass(frozen=True)
class Press(Message):
    button: str


@dataclass(frozen=True)
class View:
    fen: str
    log: tuple[str, ...]
    left: int
    status: Text
    choices: tuple[Button, ...]
    result: ResultView | None


class LastBiscuit(BoardGame):
    title, commands = "Last Biscuit", Take | Press
    referee, analyst, bot = BiscuitReferee(), BiscuitAnalyst(), BiscuitBot()
    saving = Saving(SaveFormat("biscuit-game", 1, SavedGames))
    house_rules = HouseRules(Seating(bot=True, near=0, level="easy"))

    def table(self, state, seating, rng, extras=None):
        return Tabletop(state, rng)

    def obey(self, table, command, viewer):
        if isinstance(command, Take):
            return Play(command.bite) if BITES[command.bite] <= table.state.left else (table, [])
        if command.button in self.bot.levels:
            return Reseat(replace(viewer.seating, level=command.button))
        return GoBack.UNDO if command.button == "undo" else NewGame("plain", viewer.seating)

    def act_out(self, table, action):
        return replace(table, state=self.referee.play(table.state, action)), []

    def view(self, table, viewer):
        plate, sides, card = table.state, self.referee.sides, None
        bites = () if viewer.blocked else tuple(BITES)[: plate.left]
        choices = tuple(map(Button, _LABELS, map(Take, bites)))
        status = _("{side} to bite.", side=sides[plate.turn])
        if result := self.referee.result(plate):
            status = result_title(None if result.winner is None else sides[result.winner])
            reason = _("The rest went back in the tin.") if plate.left else _RULE
            card = ResultView(None, status, reason) if viewer.shows_result else None
        return View(self.referee.fen(plate), plate.bites, plate.left, status, choices, card)


KIT = StudyKit(BiscuitFiles(), BiscuitCoach())
attach = partial(Features, KIT, None)
PAGE = board_page(LastBiscuit(), Take, View, rest=__name__)

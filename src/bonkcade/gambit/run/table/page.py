"""Bonk Run in the arcade: the board games' session, with the run as its only mode."""

from dataclasses import replace
from functools import partial

from bonkcade.core.board.session import BoardSession, Handler, Stack
from bonkcade.core.board.table import Events
from bonkcade.core.cards import CardWriter
from bonkcade.core.codec import Message
from bonkcade.core.page import Page
from bonkcade.core.progress import ProgressStore
from bonkcade.core.session import Device, Launch, Session, StorageChanged
from bonkcade.core.wardrobe.dresser import Dresser, WardrobeCommand, obey
from bonkcade.core.wardrobe.progress import ARCADE_PROGRESS
from bonkcade.gambit.run.rules.variant import BONK_RUN
from bonkcade.gambit.run.table import saves
from bonkcade.gambit.run.table.honours import tallies
from bonkcade.gambit.run.table.messages import Command, Event, View
from bonkcade.gambit.run.table.mode import RunMode
from bonkcade.gambit.run.table.result_view import menu_view
from bonkcade.gambit.run.table.runs import Runs


class _Parts:
    def __init__(self, store: ProgressStore, runs: Runs, launch: Launch) -> None:
        self._store, self._runs, self._card = store, runs, CardWriter(store)
        self._dresser = Dresser(store, saves.NAME, partial(tallies, store), launch.lobby is None)
        self.features = runs, _Wardrobe(store, self._dresser)

    def open(self) -> Events:
        return self._runs.complaints

    def note(self, command: Message) -> None:
        self._dresser.note(command)

    def prepare(self, command: Message) -> None:
        """All of it is here from the start."""

    def obeyed(self, command: Message) -> None:
        """The mode counts its own bonks."""

    def settle(self, events: Events) -> Events:
        self._runs.note_for_a_reload()
        self._card.show(saves.card(self._store))
        return [*events, *self._dresser.settle(is_over=bool(self._runs.mode.run.ending))]

    def screen(self, board_only: bool) -> View:
        mode, wardrobe = self._runs.mode, self._dresser.view
        menu = menu_view(self._store, mode.kept, self._runs.today)
        return replace(mode.view(wardrobe.closet.look("gambit")), menu=menu, wardrobe=wardrobe)


class _Wardrobe(Handler):
    def __init__(self, store: ProgressStore, dresser: Dresser) -> None:
        self._store, self._dresser = store, dresser

    def handle(self, command: Message) -> Events | None:
        if not isinstance(command, WardrobeCommand):
            return None
        obey(self._store, command)
        return []

    def hear(self, change: StorageChanged) -> Events:
        self._dresser.hear()
        return []


def _start(launch: Launch, device: Device) -> Session:
    store, stack = ProgressStore(launch.stored, (saves.PROGRESS, ARCADE_PROGRESS)), Stack[RunMode]()
    runs = Runs(store, device, launch)
    stack.push(runs.mode)
    return BoardSession(stack, store, _Parts(store, runs, launch))


PAGE = Page(BONK_RUN.label, _start, Command, Event, View, saves.SAVE_KINDS, saves.PROGRESS)

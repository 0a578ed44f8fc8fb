"""The session that a board game's page talks to. It knows no game and no mode, only a stack."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from bonkcade.core.board.table import Events
from bonkcade.core.codec import Message
from bonkcade.core.progress import ProgressStore
from bonkcade.core.session import (
    NO_NEWS,
    Notice,
    Refusal,
    RefusedError,
    Report,
    Status,
    StorageChanged,
    StorageFailing,
    Tick,
    Tone,
    Update,
)

ModeT = TypeVar("ModeT", bound="Mode")


class Tap(Message):
    """One of a game's commands that is about the board on show, and not the game behind it."""

    __slots__ = ()


class Handler(ABC):
    """A mode, or a feature that opens modes. Its methods give the events that they caused."""

    @property
    def busy(self) -> bool:
        """Whether `think` has work to do."""
        return False

    @abstractmethod
    def handle(self, command: Message) -> Events | None:
        """None passes the command on. Raises `RefusedError`."""

    def think(self) -> Events | None:
        """One slice of work. None is no news."""
        return None

    def hear(self, change: StorageChanged) -> Events:
        return []

    def settle(self, events: Events) -> Events:
        """Stores what has changed, before the page hears of it. It may add to the events."""
        return events


class Mode(Handler):
    """A way of being at the board. It says who may act, what an action does, and what is saved."""

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def arrive(self, is_opening: bool) -> Events:
        """It has come on show, as the page opens or in place of another."""

    @abstractmethod
    def explain(self, refusal: Refusal, command: Message | None) -> Events: ...

    def tick(self, ms: int) -> Events | None:
        """None is no news."""
        return None

    def wake(self) -> None:
        """It is on show, and the player is here."""


class Stack(Generic[ModeT]):
    """The top mode is on show. The bottom one never leaves."""

    def __init__(self) -> None:
        self.modes: list[ModeT] = []

    @property
    def top(self) -> ModeT:
        return self.modes[-1]

    def push(self, mode: ModeT) -> None:
        self.modes.append(mode)


class Parts(Protocol):
    """What a page has put together round the stack."""

    @property
    def features(self) -> Sequence[Handler]: ...

    def open(self) -> Events:
        """Follows the page's address."""

    def note(self, command: Message) -> None:
        """Every command comes here first, ticks and taps too."""

    def prepare(self, command: Message) -> None:
        """Brings in any feature that the command needs."""

    def obeyed(self, command: Message) -> None:
        """It wasn't refused, and nothing has been stored yet."""

    def settle(self, events: Events) -> Events:
        """Has the last word on them, whichever mode is on show."""

    def screen(self, board_only: bool) -> object:
        """With `board_only`, the features' panels are as they were."""


class BoardSession(Generic[ModeT]):
    def __init__(self, stack: Stack[ModeT], store: ProgressStore, parts: Parts) -> None:
        self.stack, self._store, self._parts = stack, store, parts
        self._shown = self.stack.top
        self._working: list[Handler] = []
        self._told: object = None  # How things stood when the features were last consulted.

    @property
    def busy(self) -> bool:
        return bool(self._working) or self.stack.top.busy

    def open(self) -> Update[Message, object]:
        news = self._parts.open()
        return self._report(self.stack.top.arrive(is_opening=True) + news)

    def handle(self, command: Message) -> Update[Message, object]:
        self._parts.note(command)
        if isinstance(command, Tick):
            events = self.stack.top.tick(command.ms) if command.ms > 0 else None
            return NO_NEWS if events is None else self._report(events)
        if not isinstance(command, Tap):
            self._parts.prepare(command)
            self._told = None
        try:
            events = self._obey(command)
            self._parts.obeyed(command)
            return self._report(events)
        except RefusedError as error:
            return self._report(self.stack.top.explain(error.refusal, command), error.refusal)

    def think(self) -> Update[Message, object] | None:
        worker = self._working[0] if self._working else self.stack.top
        events = worker.think() if worker.busy else None
        if self._working:
            self._working, self._told = [each for each in self._working if each.busy], None
        return None if events is None else self._report(events)

    def _obey(self, command: Message) -> Events:
        """The features hear anything but a tap first. Then the modes do, from the top down."""
        if isinstance(command, StorageFailing):
            self._store.failing = command.failing
        elif isinstance(command, StorageChanged):
            self._store.hear(command)
            hearers: list[Handler] = [*self.stack.modes, *self._parts.features]
            return [event for handler in hearers for event in handler.hear(command)]
        elif not isinstance(command, Report):
            self.stack.top.wake()
        features = () if isinstance(command, Tap) else self._parts.features
        handlers: list[Handler] = [*features, *reversed(self.stack.modes)]
        for handler in handlers:
            if (events := handler.handle(command)) is not None:
                return events
        return []

    def _report(self, events: Events, refusal: Refusal | None = None) -> Update[Message, object]:
        if (top := self.stack.top) is not self._shown:
            top.wake()
            self._shown, events = top, top.arrive(is_opening=False) + events
        events = top.settle(events)
        if not (board_only := self._is_routine()):
            for feature in reversed(self._parts.features):
                events = feature.settle(events)
            self._working = [feature for feature in self._parts.features if feature.busy]
        events, screen = self._parts.settle(events), self._parts.screen(board_only)
        problems = (Notice(problem, Tone.BAD) for problem in self._store.take_problems())
        return Update((*events, *problems), screen, self._store.take_writes(), refusal)

    def _is_routine(self) -> bool:
        """Play at the bottom of the stack concerns no feature, until it ends or earns something."""
        told, self._told = self._told, (self._store.revision, self.stack.top.status)
        return told == self._told and len(self.stack.modes) == 1

"""The session that a board game's page talks to. It knows no mode, only their stack."""

from collections.abc import Sequence
from typing import Protocol

from bonkcade.core.board.game import Change, Events
from bonkcade.core.board.mode import Context, Handler
from bonkcade.core.codec import Message
from bonkcade.core.session import (
    NO_NEWS,
    Notice,
    Refusal,
    RefusedError,
    Report,
    StorageChanged,
    StorageFailing,
    Tick,
    Tone,
    Update,
)


class Parts(Protocol):
    """What a page has put together round the stack."""

    @property
    def features(self) -> Sequence[Handler]: ...

    def open(self) -> Events:
        """Follows the page's address."""

    def prepare(self, command: Message) -> None:
        """Brings in any feature that the command needs."""

    def screen(self) -> object: ...


class BoardSession:
    def __init__(self, context: Context, parts: Parts) -> None:
        self.context, self._parts = context, parts
        self._stack, self._store = context.stack, context.store
        self._shown = self._stack.top

    @property
    def busy(self) -> bool:
        return any(handler.busy for handler in self._active)

    def open(self) -> Update[Message, object]:
        news = self._parts.open()
        return self._report(self._stack.top.announce(Change.OPENED) + news)

    def handle(self, command: Message) -> Update[Message, object]:
        if isinstance(command, Tick):
            events = self._stack.top.tick(command.ms) if command.ms > 0 else None
            return NO_NEWS if events is None else self._report(events)
        self._parts.prepare(command)
        try:
            return self._report(self._obey(command))
        except RefusedError as error:
            return self._report(self._stack.top.explain(error.refusal, command), error.refusal)

    def think(self) -> Update[Message, object] | None:
        events = next((handler.think() for handler in self._active if handler.busy), None)
        return None if events is None else self._report(events)

    @property
    def _active(self) -> tuple[Handler, ...]:
        return *self._parts.features, self._stack.top

    def _obey(self, command: Message) -> Events:
        """The features hear it first, and then each mode from the top down."""
        if isinstance(command, StorageFailing):
            self._store.failing = command.failing
        elif isinstance(command, StorageChanged):
            self._store.hear(command)
            hearers = (*self._stack.modes, *self._parts.features)
            return [event for handler in hearers for event in handler.hear(command)]
        elif not isinstance(command, Report):
            self._stack.top.wake()
        for handler in (*self._parts.features, *reversed(self._stack.modes)):
            if (events := handler.handle(command)) is not None:
                return events
        return []

    def _report(self, events: Events, refusal: Refusal | None = None) -> Update[Message, object]:
        if (top := self._stack.top) is not self._shown:
            top.wake()
            self._shown, events = top, top.announce(Change.JUMPED) + events
        for handler in reversed(self._active):
            events = handler.settle(events)
        screen = self._parts.screen()
        problems = (Notice(problem, Tone.BAD) for problem in self._store.take_problems())
        return Update((*events, *problems), screen, self._store.take_writes(), refusal)

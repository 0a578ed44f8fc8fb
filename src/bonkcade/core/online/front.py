"""A board game's session with its online side. The game on this device waits, untouched, behind."""

from binascii import b2a_base64
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Protocol

from bonkcade.core.online import messages, wire
from bonkcade.core.online.line import Line
from bonkcade.core.online.messages import OnlineCommand, OnlineView
from bonkcade.core.online.present import bubble, nudges, present_match
from bonkcade.core.online.room import Arena, Room
from bonkcade.core.online.secret import ONLINE_KEYS
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import (
    File,
    Launch,
    Refusal,
    RefusedError,
    Session,
    StorageChanged,
    Tick,
    Update,
    Wake,
)
from bonkcade.core.shelf import Shelf, Write
from bonkcade.core.study import messages as study

_LAST_KEY = f"{ONLINE_KEYS}last"
_LAST = SaveFormat("online-last", 1, str)


class Guest(Protocol):
    """A match, shown at a game's table. Each method gives that game's events."""

    def follow(self, room: Room) -> list[Any]:
        """Catch up with the room: with a show if it is a step or two ahead."""

    def handle(self, command: Any) -> list[Any] | None:
        """A tap or a tick. None if nothing changed. Moves go to the line, and come by `follow`."""

    def scold(self, refusal: Refusal, command: Any) -> list[Any]:
        """`command` is None if the page doesn't expect the refusal as its answer."""

    def export(self) -> File: ...

    def view(self, desk: study.StudyView) -> Any: ...

    def facing(self, review: Any) -> Any:
        """The home table's view, turned to this player's side."""


class Front:
    def __init__(
        self,
        launch: Launch,
        home: Session,
        arena: Arena,
        sit: Callable[[Line], Guest],
        swap: object,
    ) -> None:
        """`swap` is the event that tells the page that the board is another one now."""
        self._home, self._arena, self._sit, self._swap = home, arena, sit, swap
        self._shelf = Shelf({k: v for k, v in launch.stored.items() if k.startswith(ONLINE_KEYS)})
        self._line: Line | None = None
        self._guest: Guest | None = None
        self._home_view: Any = None
        self._home_writes: tuple[Write, ...] = ()
        self._was_home = True
        self._problem: str | None = None

    @property
    def busy(self) -> bool:
        return self._home.busy

    @property
    def _at_home(self) -> bool:
        """A finished match is reviewed at the home table."""
        return self._guest is None or self._home_view.study.review is not None

    def open(self) -> Update[Any, Any]:
        return self._relay(self._home.open())

    def think(self) -> Update[Any, Any] | None:
        update = self._home.think()
        return update and self._relay(update)

    def handle(self, command: Any) -> Update[Any, Any]:
        if isinstance(command, StorageChanged) and command.key.startswith(ONLINE_KEYS):
            self._shelf.mirror(command.key, command.text)
            return self._report([])
        try:
            if isinstance(command, OnlineCommand):
                return self._report(self._go_online(command))
            if self._line is None or isinstance(command, StorageChanged):
                return self._relay(self._home.handle(command))
            return self._in_match(self._line, command)
        except RefusedError as error:
            scolding = self._guest.scold(error.refusal, command) if self._guest else []
            return self._report(scolding, error.refusal)

    def _in_match(self, line: Line, command: Any) -> Update[Any, Any]:
        guest, passive = self._guest, isinstance(command, Tick | Wake)
        if guest and isinstance(command, study.StudyCommand):
            return self._study(guest, line, command)
        if not guest and not passive:
            line.seated()
        happened = guest.handle(command) if guest and not self._at_home else None
        return Update((), None, (), None) if happened is None else self._report(happened)

    def _study(self, guest: Guest, line: Line, command: study.StudyCommand) -> Update[Any, Any]:
        if isinstance(command, study.Export) and not self._at_home:
            return self._report([guest.export()])
        if not (line.room and line.room.is_over):
            raise RefusedError("not_over", "Study can wait until this game is over.")
        if isinstance(command, study.ReviewGame):
            data = guest.export().text.encode()
            command = study.OpenFile("The match", len(data), b2a_base64(data).decode())
        update = self._home.handle(command)
        if isinstance(command, study.PlayOn) and not update.refusal:
            self._line = self._guest = None
        return self._relay(update)

    def _go_online(self, command: OnlineCommand) -> list[Any]:
        line = self._line
        match command:
            case messages.CreateMatch(rules):
                self._use(Line(self._arena, self._shelf, None, rules))
            case messages.JoinMatch(match):
                self._use(Line(self._arena, self._shelf, match.strip(" .,)/").lower()[:40]))
            case messages.LeaveMatch():
                self._use(None)
            case messages.DoDeed(deed) if line:
                line.act(deed.value)
            case messages.SendReaction(reaction) if line:
                line.say(wire.React(reaction))
            case messages.SocketChanged(is_open) if line:
                line.socket_changed(is_open)
            case messages.Pulse() if line:
                line.pulse()
            case messages.Heard(text) if line:
                return self._hear(line, text)
        return []

    def _use(self, line: Line | None, problem: str | None = None) -> None:
        self._line, self._guest, self._problem = line, None, problem

    def _hear(self, line: Line, text: str) -> list[Any]:
        before, told = line.room, line.hear(text)
        if line.room and line.match and not self._guest:
            self._guest = self._sit(line)
            if line.seat is not None:
                self._shelf.put(_LAST_KEY, _LAST.write(line.match))
        if isinstance(told, wire.Goodbye):
            self._use(None, told.refusal.text)
        elif isinstance(told, wire.Reacted) and line.room:
            return [bubble(line.room, told)]
        elif isinstance(told, Refusal) and self._guest and (room := line.hoped):
            return self._guest.follow(room) + self._guest.scold(told, None)
        return list(nudges(before, line))

    def _relay(self, update: Update[Any, Any]) -> Update[Any, Any]:
        if update.view is None:
            return update
        self._take_home(update)
        return self._report(update.events if self._at_home else (), update.refusal)

    def _take_home(self, update: Update[Any, Any]) -> None:
        self._home_view, self._home_writes = update.view, self._home_writes + update.writes

    def _report(self, happened: Sequence[Any], refusal: Refusal | None = None) -> Update[Any, Any]:
        line, guest, events = self._line, self._guest, list(happened)
        room = line.hoped if line else None
        if guest and room:
            if self._at_home and not room.is_over:  # A rematch has begun.
                self._take_home(self._home.handle(study.EndReview()))
            followed = guest.follow(room)
            events += [] if self._at_home else followed
        if self._was_home != self._at_home:
            self._was_home, events = self._at_home, [self._swap, *events]
        view = self._home_view
        if guest and room and not self._at_home:
            view = guest.view(replace(view.study, can_review=room.is_over, can_resume=False))
        elif guest:
            view = guest.facing(view)
        last, match = self._shelf.load(_LAST_KEY, _LAST.read), present_match(line) if line else None
        view = replace(view, online=OnlineView(self._arena.rules, last, self._problem, match))
        writes, self._home_writes = self._home_writes + self._shelf.take_writes(), ()
        return Update((*events, *(line.take_outbox() if line else ())), view, writes, refusal)


def new_plays(shown: Room | None, room: Room, most: int) -> tuple[str, ...] | None:
    """The plays that lead from one room to the other. None if there are too many to act out."""
    if shown is None or shown.rematches != room.rematches or (shown.is_over and not room.is_over):
        return None
    count = len(shown.plays)
    return (
        room.plays[count:]
        if room.plays[:count] == shown.plays and len(room.plays) <= count + most
        else None
    )

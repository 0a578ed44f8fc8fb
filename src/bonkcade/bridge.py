"""The one door that the browser calls. JSON goes in and JSON comes out."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bonkcade.core.codec import decode, encode
from bonkcade.core.session import File, Launch, Scrypt, Session


@dataclass(frozen=True, slots=True)
class Cabinet:
    """A game's session and its message types."""

    start: Callable[[Launch, Scrypt], Session]
    command: Any
    event: Any
    view: Any


def _with_matches(home: Cabinet, arena: Any, guest: Any, swap: object) -> Cabinet:
    from bonkcade.core.online.front import Front
    from bonkcade.core.online.messages import OnlineCommand, OnlineEvent

    def start(launch: Launch, scrypt: Scrypt) -> Session:
        return Front(launch, home.start(launch, scrypt), arena, guest, swap)

    return Cabinet(start, home.command | OnlineCommand, home.event | OnlineEvent, home.view)


def _checkers() -> Cabinet:
    from bonkcade.checkers.match.arena import CheckersArena
    from bonkcade.checkers.table import commands, events, guest, table, view

    home = Cabinet(table.Table, commands.Command, events.Event, view.View)
    return _with_matches(home, CheckersArena(), guest.Guest, events.Replaced())


def _gambit() -> Cabinet:
    from bonkcade.gambit.rules.arena import ChessArena
    from bonkcade.gambit.table import commands, events, guest, table, view

    home = Cabinet(lambda launch, _: table.Table(launch), commands.Command, events.Event, view.View)
    return _with_matches(home, ChessArena(), guest.Guest, events.Rearranged(reset=False))


def _gym() -> Cabinet:
    from bonkcade.gym.table import messages, table, view

    return Cabinet(
        lambda launch, _: table.Table(launch), messages.Command, messages.Event, view.View
    )


def _lobby() -> Cabinet:
    from bonkcade.lobby import messages, table

    return Cabinet(table.Table, messages.Command, File, messages.View)


# Each game is imported on demand, so that a page pays for its own alone.
GAMES: dict[str, Callable[[], Cabinet]] = {"checkers": _checkers, "gambit": _gambit, "gym": _gym}
CABINETS = GAMES | {"lobby": _lobby}


class Bridge:
    _session: Session

    def __init__(self, game: str, scrypt: Scrypt) -> None:
        self._cabinet = CABINETS[game]()
        self._scrypt = scrypt

    def open(self, launch: str) -> str:
        """Call once, before the others."""
        self._session = self._cabinet.start(decode(Launch, json.loads(launch)), self._scrypt)
        return _write(self._session.open())

    def send(self, command: str) -> str:
        decoded = decode(self._cabinet.command, json.loads(command), "command")
        return _write(self._session.handle(decoded))

    def busy(self) -> bool:
        return self._session.busy

    def think(self) -> str:
        """One slice of search. Gives `null` unless that changed something."""
        return _write(self._session.think())


def _write(update: object) -> str:
    return json.dumps(encode(update), separators=(",", ":"))

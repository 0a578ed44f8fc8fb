"""The one door that the browser calls. JSON goes in and JSON comes out."""

import json
import time

from bonkcade.core.codec import decode, to_text
from bonkcade.core.page import Page
from bonkcade.core.session import Device, Launch, Scrypt, Session
from bonkcade.games import GAMES, game_page

PAGES = (*GAMES, "lobby")


def page_of(name: str) -> Page:
    if name in GAMES:
        return game_page(name)
    from bonkcade.lobby.session import PAGE

    return PAGE


class Bridge:
    _session: Session

    def __init__(self, game: str, scrypt: Scrypt) -> None:
        self._page = page_of(game)
        self._device = Device(
            scrypt,
            now=lambda: time.time_ns() // 1_000_000,
            strftime=lambda form, ms: time.strftime(form, time.localtime(ms // 1000)),
        )

    def open(self, launch: str) -> str:
        """Call once, before the others."""
        self._session = self._page.start(decode(Launch, json.loads(launch)), self._device)
        return to_text(self._session.open(), keep_messages=True)

    def send(self, command: str) -> str:
        decoded = decode(self._page.command, json.loads(command), "command")
        return to_text(self._session.handle(decoded), keep_messages=True)

    def busy(self) -> bool:
        return self._session.busy

    def think(self) -> str:
        """One slice of search. Gives `null` unless that changed something."""
        return to_text(self._session.think(), keep_messages=True)

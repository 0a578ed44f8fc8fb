"""The one door that the browser calls. JSON goes in and JSON comes out."""

import json
import time

from bonkcade.core import loader
from bonkcade.core.codec import decode, to_text
from bonkcade.core.page import Page
from bonkcade.core.session import Device, Launch, Scrypt, Session
from bonkcade.games import GAMES, game_page

PAGES = (*GAMES, "lobby")


def page_of(name: str) -> Page:
    return game_page(name) if name in GAMES else loader.module("bonkcade.lobby.session").PAGE


class Bridge:
    """A request that needs a download is answered with `{"missing": NAME}`, and changes nothing."""

    _session: Session | None = None

    def __init__(self, game: str, scrypt: Scrypt) -> None:
        self._page = page_of(game)
        self._device = Device(
            scrypt,
            now=lambda: time.time_ns() // 1_000_000,
            strftime=lambda form, ms: time.strftime(form, time.localtime(ms // 1000)),
        )

    def open(self, launch: str) -> str:
        """Call it before the others."""
        try:
            session = self._page.start(decode(Launch, json.loads(launch)), self._device)
            update = session.open()
        except loader.NotHereError as error:
            return json.dumps({"missing": str(error)})
        self._session = session
        return to_text(update, keep_messages=True)

    def send(self, command: str) -> str:
        return self._handle(decode(self._page.command, json.loads(command), "command"))

    def refresh(self) -> str:
        """After a download that the game asked for, but didn't wait for."""
        return self._handle(loader.Downloaded())

    def busy(self) -> bool:
        return bool(self._session and self._session.busy)

    def think(self) -> str:
        """One slice of search. Gives `null` unless that changed something."""
        return to_text(self._session and self._session.think(), keep_messages=True)

    def _handle(self, command: object) -> str:
        try:
            return to_text(self._session and self._session.handle(command), keep_messages=True)
        except loader.NotHereError as error:
            return json.dumps({"missing": str(error)})

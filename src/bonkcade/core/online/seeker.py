"""A page's search for a quick match. Whatever is on the board goes on meanwhile."""

from collections.abc import Mapping
from dataclasses import dataclass

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.board.terms import describe
from bonkcade.core.online import wire
from bonkcade.core.online.connection import NO_ANSWER, Connection
from bonkcade.core.online.messages import SeekMatch, SeekView
from bonkcade.core.online.secret import all_secrets
from bonkcade.core.referee import Variant
from bonkcade.core.saves import SaveFormat
from bonkcade.core.screen import Button
from bonkcade.core.store import TAB_KEYS, SaveStore
from bonkcade.core.text import _, ngettext

_KEY = f"{TAB_KEYS}search"


@dataclass(frozen=True, slots=True)
class Search:
    """Version 1. With its nonce, a reloaded page finds any match that it was given meanwhile."""

    rules: str
    clock: TimeControl | None
    nonce: str


_FORMAT = SaveFormat("online-search", 1, Search)


def kept_search(store: SaveStore) -> Search | None:
    return store.load(_KEY, _FORMAT.read)


def keep_search(store: SaveStore, search: Search | None) -> None:
    store.put(_KEY, _FORMAT.write(search) if search else None)


class Seeker(Connection):
    def __init__(self, game: str, store: SaveStore, search: Search) -> None:
        super().__init__()
        self.search = search
        secret, others = wire.split(all_secrets(store))
        self._seek = wire.Seek(game, search.rules, secret, search.clock, search.nonce, others)
        self._waiting: wire.Waiting | None = None

    def socket_changed(self, is_open: bool) -> None:
        super().socket_changed(is_open)
        self._waiting = None
        self.say(self._seek)
        self.say(wire.Ping())

    def hear(self, text: str) -> wire.Welcome | wire.Goodbye | None:
        """Gives what ends the search."""
        message = self._receive(text)
        if isinstance(message, wire.Waiting):
            self._waiting, self.trouble = message, None
        return message if isinstance(message, wire.Welcome | wire.Goodbye) else None

    def view(self, variants: Mapping[str, Variant]) -> SeekView:
        terms = describe(variants[self._seek.rules], self._seek.clock)
        if self.is_in_doubt or not self._waiting:
            status = NO_ANSWER if self.is_in_doubt else self.connecting
            tag = _("Reconnecting…") if self.is_in_doubt or self.trouble else _("Connecting…")
            return SeekView(terms, status, tag, connected=False)
        pools = [pool for pool in self._waiting.others if pool.rules in variants]
        status = ngettext(
            "{n} other is waiting, for another kind of game.",
            "{n} others are waiting, for other kinds of game.",
            sum(pool.players for pool in pools),
        )
        return SeekView(
            terms,
            status if pools else _("Nobody else is waiting."),
            _("Looking for an opponent…"),
            connected=True,
            offers=tuple(_offer(variants[pool.rules], pool.clock) for pool in pools[:3]),
        )

    def _keep_talking(self, steady: bool) -> None:
        self.say(wire.Ping(steady=steady))


def _offer(variant: Variant, clock: TimeControl | None) -> Button:
    return Button(_("Play {terms}", terms=describe(variant, clock)), SeekMatch(variant.id, clock))

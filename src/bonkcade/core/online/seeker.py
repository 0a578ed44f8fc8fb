"""A page's search for a quick match. Whatever is on the board goes on meanwhile."""

from collections.abc import Mapping

from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.board.terms import describe
from bonkcade.core.online import wire
from bonkcade.core.online.connection import Connection
from bonkcade.core.online.messages import SeekMatch, SeekView
from bonkcade.core.referee import Variant
from bonkcade.core.screen import Button
from bonkcade.core.text import _, ngettext


class Seeker(Connection):
    def __init__(self, seek: wire.Seek) -> None:
        super().__init__()
        self._seek = seek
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
        if not self._waiting:
            return SeekView(terms, self.connecting, _("Connecting…"), connected=False)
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

    def _keep_talking(self) -> None:
        self.say(wire.Ping())


def _offer(variant: Variant, clock: TimeControl | None) -> Button:
    return Button(_("Play {terms}", terms=describe(variant, clock)), SeekMatch(variant.id, clock))

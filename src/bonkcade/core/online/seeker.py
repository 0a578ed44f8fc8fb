"""A page's search for a quick match. Whatever is on the board goes on meanwhile."""

from bonkcade.core.codec import DecodeError
from bonkcade.core.online import wire
from bonkcade.core.online.connection import Connection
from bonkcade.core.online.messages import SeekMatch, SeekOffer, SeekView
from bonkcade.core.online.room import terms_of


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
        self.heard()
        try:
            message: wire.ToPage = wire.from_text(wire.ToPage, text)
        except DecodeError:
            return wire.OUTDATED
        match message:
            case wire.Waiting():
                self._waiting, self.trouble = message, None
            case wire.Goodbye(refusal) if refusal.reason in wire.TRY_AGAIN:
                self.trouble = refusal.text
            case wire.Welcome() | wire.Goodbye():
                return message
        return None

    def view(self) -> SeekView:
        seek, waiting = self._seek, self._waiting
        terms = terms_of(seek.rules, seek.clock)
        if not waiting:
            status = f"{self.trouble} Trying again…" if self.trouble else "Connecting…"
            return SeekView(terms, status, (), connected=False)
        others = sum(pool.players for pool in waiting.others)
        news = {0: "Nobody else is waiting.", 1: "1 other is waiting, for another kind of game."}
        status = news.get(others, f"{others} others are waiting, for other kinds of game.")
        offers = tuple(_offer(pool) for pool in waiting.others[:3])
        return SeekView(terms, status, offers, connected=True)

    def _keep_talking(self) -> None:
        self.say(wire.Ping())


def _offer(pool: wire.Pool) -> SeekOffer:
    return SeekOffer(f"Play {terms_of(pool.rules, pool.clock)}", SeekMatch(pool.rules, pool.clock))

"""Who holds a match's two seats, and whether they are here."""

from collections.abc import Collection
from dataclasses import replace

from bonkcade.core.online import wire
from bonkcade.server.online.match_store import Attendance, Sitter
from bonkcade.server.online.players import persona_of
from bonkcade.server.online.venue import Venue

HEARTBEAT_SECONDS = 5
_MISSED_HEARTBEATS = 4  # Then a player on another process counts as gone.


class Seating:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self.sitters: dict[int, Sitter] = {}
        self.playtimes = 0  # Periods that both have been here for.

    def leave(self, seat: int) -> None:
        self.sitters[seat] = replace(self.sitters[seat], here=False, seen=self._venue.clock())

    def learn(self, read: Attendance) -> None:
        """`read` is what the database said a moment ago. Someone may have left since."""
        self.playtimes = max(self.playtimes, read.playtimes)
        for seat, sitter in read.sitters.items():
            if seat not in self.sitters or sitter.seen > self.sitters[seat].seen:
                self.sitters[seat] = sitter

    def away(self, seat: int, connected: Collection[int]) -> int | None:
        """Seconds. `connected` has the seats that are on this process."""
        venue, sitter = self._venue, self.sitters[seat]
        now = venue.clock()
        elsewhere = sitter.here and now - sitter.seen < _MISSED_HEARTBEATS * HEARTBEAT_SECONDS
        if seat in connected or elsewhere:
            return None
        return max(int(now - max(sitter.seen, venue.steady_since)), 0)

    def presence(self, connected: Collection[int]) -> list[bool]:
        return [self.away(seat, connected) is None for seat in sorted(self.sitters)]

    def company(self, connected: Collection[int]) -> wire.Company:
        taken = sorted(self.sitters.items())
        away = tuple(self.away(seat, connected) for seat, _ in taken)
        personas = tuple(persona_of(sitter.player or sitter.holder) for _, sitter in taken)
        claim_after = self._venue.limits.claim_seconds
        return wire.Company(
            away, claim_after, personas if len(taken) == 2 else None, self.playtimes or None
        )

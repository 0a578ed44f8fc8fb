"""What the server refuses. Each limit is well above what people playing ever need."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace


@dataclass(frozen=True, slots=True)
class Limits:
    message_bytes: int = 2000
    messages_a_minute: int = 300  # On one connection.
    reactions_a_minute: int = 20
    connections: int = 10_000  # On one process.
    spectators: int = 100  # Of one match, on one process.
    backlog: int = 200  # Messages that a connection may fall behind by.
    acts_a_match: int = 10_000  # The players'. Past it, a game goes on, but no other begins.
    open_matches: int = 5000  # With a player seen in the last hour.
    seekers: int = 500  # On one process.
    address_seekers: int = 200  # Of those, from one address.
    arrivals: int = 300  # Connections that may be waiting to be let into their matches.
    run_bytes: int = 200_000
    # Each of these is for one player, and the one after it for all who share an address.
    player_matches_an_hour: int = 200
    new_matches_an_hour: int = 2000
    player_seeks_a_minute: int = 60
    seeks_a_minute: int = 600
    player_runs_a_minute: int = 30
    runs_a_minute: int = 300
    player_reads_a_minute: int = 600  # Of boards, runs, turns and QR codes.
    reads_a_minute: int = 6000
    claim_seconds: int = 120
    # These two count the server's uptime since either player was seen.
    expiry_hours: int = 7 * 24
    unfinished_days: int = 180  # For an unfinished match in which both have moved.
    recording_days: int = 0  # Then a score's recording is pruned. 0 keeps them all.

    def changed(self, changes: Iterable[str]) -> "Limits":
        """Each change is like `spectators=20`. Raises `ValueError`."""
        names, limits = [field.name for field in fields(self)], self
        for change in changes:
            name, _, value = (part.strip() for part in change.replace("-", "_").partition("="))
            if name not in names or not value.isdecimal() or not int(value):
                raise ValueError(f"a limit is NAME=NUMBER, above 0, with one of {', '.join(names)}")
            limits = replace(limits, **{name: int(value)})
        return limits

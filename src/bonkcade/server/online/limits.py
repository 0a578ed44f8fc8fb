"""What the server refuses. Each limit is well above what people playing ever need."""

import time
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, fields, replace


@dataclass(frozen=True, slots=True)
class Limits:
    message_bytes: int = 2000
    messages_a_minute: int = 300  # On one connection.
    reactions_a_minute: int = 20
    connections: int = 10_000  # On one process.
    spectators: int = 100  # Of one match, on one process.
    backlog: int = 200  # Messages that a connection may fall behind by.
    acts_a_match: int = 10_000
    open_matches: int = 5000  # With a player seen in the last hour.
    new_matches_an_hour: int = 200  # From one address.
    seekers: int = 500  # On one process.
    seeks_a_minute: int = 60  # From one address.
    arrivals: int = 300  # Connections that may be waiting to be let into their matches.
    run_bytes: int = 200_000
    runs_a_minute: int = 30  # From one address.
    reads_a_minute: int = 600  # Of boards, runs and QR codes, from one address.
    claim_seconds: int = 120
    expiry_hours: int = 7 * 24  # Since either player was seen.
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


class Rate:
    """Allows each key this many in a period. All counts start again together, so none pile up."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._began = time.monotonic()
        self._counts: dict[Hashable, int] = {}

    def allows(self, key: Hashable = None) -> bool:
        if time.monotonic() - self._began >= self._seconds:
            self._began, self._counts = time.monotonic(), {}
        self._counts[key] = self._counts.get(key, 0) + 1
        return self._counts[key] <= self._most

"""How often a thing may be done: by one player, and under a higher ceiling, from one address."""

import time
from collections.abc import Callable, Hashable
from math import ceil

from bonkcade.core.session import RefusedError
from bonkcade.core.text import Text, _
from bonkcade.server.online.gate import Asker
from bonkcade.server.online.limits import Limits

Clock = Callable[[], float]


class TooSoonError(RefusedError):
    def __init__(self, reason: str, text: Text, seconds: float) -> None:
        super().__init__(reason, text)
        self.retry_seconds = ceil(seconds)


class Rate:
    """Allows each key `most` at once, and gives them back evenly over `seconds`."""

    def __init__(self, most: int, seconds: float, clock: Clock = time.monotonic) -> None:
        self._most, self._seconds, self._clock = most, seconds, clock
        self._used: dict[Hashable, tuple[float, float]] = {}  # How many, and as of when.
        self._tidied = clock()

    def wait(self, key: Hashable = None) -> float:
        """Seconds until another is allowed."""
        return max(self._in_use(key) + 1 - self._most, 0) * self._seconds / self._most

    def charge(self, key: Hashable = None) -> None:
        now = self._clock()
        if abs(now - self._tidied) >= self._seconds:
            self._used = {each: use for each, use in self._used.items() if self._in_use(each)}
            self._tidied = now
        self._used[key] = self._in_use(key) + 1, now

    def allows(self) -> bool:
        if allowed := not self.wait():
            self.charge()
        return allowed

    def _in_use(self, key: Hashable) -> float:
        used, at = self._used.get(key, (0, 0))
        return max(used - abs(self._clock() - at) * self._most / self._seconds, 0)


class Quota:
    """What is refused costs nothing, so one eager player can't use up a classroom's share."""

    def __init__(self, reason: str, player: tuple[Rate, Text], address: tuple[Rate, Text]) -> None:
        """Each rate comes with the sentence that refuses."""
        self._reason, self._player, self._address = reason, player, address

    def check(self, asker: Asker) -> None:
        for rate, text, key in self._shares(asker):
            if seconds := rate.wait(key):
                raise TooSoonError(self._reason, text, seconds)

    def charge(self, asker: Asker) -> None:
        for rate, _text, key in self._shares(asker):
            rate.charge(key)

    def spend(self, asker: Asker) -> None:
        self.check(asker)
        self.charge(asker)

    def _shares(self, asker: Asker) -> list[tuple[Rate, Text, str]]:
        own = [(*self._player, player) for player in asker.players[:1]]
        return [*own, (*self._address, asker.address)]


class Quotas:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        def a_minute(most: int, text: Text) -> tuple[Rate, Text]:
            return Rate(most, 60, clock), text

        def an_hour(most: int, text: Text) -> tuple[Rate, Text]:
            return Rate(most, 3600, clock), text

        self.matches = Quota(
            "too_many_matches",
            an_hour(limits.player_matches_an_hour, _("You are starting matches too quickly.")),
            an_hour(
                limits.new_matches_an_hour, _("Too many matches are starting on your network.")
            ),
        )
        self.seeks = Quota(
            "too_many_seeks",
            a_minute(limits.player_seeks_a_minute, _("You are starting searches too quickly.")),
            a_minute(limits.seeks_a_minute, _("Too many searches are coming from your network.")),
        )
        self.runs = Quota(
            "too_fast",
            a_minute(limits.player_runs_a_minute, _("You are posting runs too quickly.")),
            a_minute(limits.runs_a_minute, _("Too many runs are coming from your network.")),
        )
        self.reads = Quota(
            "too_fast",
            a_minute(limits.player_reads_a_minute, _("You are asking the server too often.")),
            a_minute(limits.reads_a_minute, _("Too many requests are coming from your network.")),
        )

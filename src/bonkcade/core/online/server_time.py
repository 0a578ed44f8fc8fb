"""The server's time, as well as a device can tell it. Times are in milliseconds."""

from collections.abc import Callable

from bonkcade.core.online import wire

_QUICK_TRIP_MS = 400  # One that takes no longer is off by half of this at most.
_RECHECK_MS = 10_000  # A device's own clock can be set at any moment.


class ServerTime:
    """A message can be held up for any time, so only a round trip bounds the error."""

    def __init__(self, own_time: Callable[[], int]) -> None:
        self._own_time = own_time
        self.ahead_ms = 0  # Of the device's clock.
        self._trip_ms: int | None = None  # Of the round trip that `ahead_ms` rests on.
        self._checked_at = 0

    @property
    def lag_ms(self) -> int:
        """How long news usually takes to arrive."""
        return min(self._trip_ms or 0, _QUICK_TRIP_MS) // 2

    @property
    def is_unsure(self) -> bool:
        slow = self._trip_ms is None or self._trip_ms > _QUICK_TRIP_MS
        return slow or abs(self._own_time() - self._checked_at) >= _RECHECK_MS

    def now(self) -> int:
        return self._own_time() + self.ahead_ms

    def ping(self) -> wire.Ping:
        return wire.Ping(self._own_time())

    def note_past(self, server_time: int) -> None:
        """From news, which shows only that the server's time is no earlier than that."""
        least = server_time - self._own_time()
        self.ahead_ms = least if self._trip_ms is None else max(self.ahead_ms, least)

    def note_trip(self, answer: wire.Time) -> None:
        """The quickest trip is trusted, until another contradicts it."""
        self._checked_at = self._own_time()
        least, most = answer.now - self._checked_at, answer.now - answer.sent
        if (trip := most - least) < 0:
            return
        if self._trip_ms is None or trip <= self._trip_ms:
            self.ahead_ms, self._trip_ms = (least + most) // 2, trip
        elif not least <= self.ahead_ms <= most:
            self.ahead_ms, self._trip_ms = min(max(self.ahead_ms, least), most), trip

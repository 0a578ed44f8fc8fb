"""What all of a process's matches share."""

from collections.abc import Callable

from bonkcade.core.online.secret import random_word
from bonkcade.server.online.database import Database
from bonkcade.server.online.journal import Journal
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.metrics import Metrics
from bonkcade.server.online.quotas import Quotas
from bonkcade.server.online.uptime import Uptime


class Services:
    def __init__(
        self, database: Database, limits: Limits, clock: Callable[[], float], steady_since: float
    ) -> None:
        """No absence counts from before `steady_since`, as it may have been the server's."""
        self.database, self.limits, self.clock = database, limits, clock
        self.steady_since = steady_since
        self.quotas = Quotas(limits, clock)
        self.process = random_word()
        self.journal = Journal(database, self.process)
        self.uptime = Uptime(database, self.process, self.now_ms)
        self.metrics = Metrics()
        database.on_error = self.metrics.database_errors.inc

    def now_ms(self) -> int:
        return int(1000 * self.clock())

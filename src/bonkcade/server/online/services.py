"""What all of a process's matches share."""

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from bonkcade.core.online.secret import random_word
from bonkcade.server.online.database import Database
from bonkcade.server.online.journal import Journal
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.quotas import Quotas
from bonkcade.server.online.uptime import Uptime

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5)


class Metrics:
    """One process's figures, for Prometheus. None is about any one player."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.matches = Gauge("bonkcade_matches", "Matches with anyone connected", registry=registry)
        self.connections = Gauge("bonkcade_connections", "Open WebSockets", registry=registry)
        self.seekers = Gauge("bonkcade_seekers", "Waiting for a quick match", registry=registry)
        self.move_seconds = Histogram(
            "bonkcade_move_seconds",
            "From reading an act to having stored and announced it",
            buckets=_SECONDS,
            registry=registry,
        )
        self.refusals = Counter("bonkcade_refusals", "Refusals", ["reason"], registry=registry)
        self.database_errors = Counter(
            "bonkcade_database_errors", "Failed transactions", registry=registry
        )


class Services:
    def __init__(self, database: Database, limits: Limits, clock: Callable[[], float]) -> None:
        self.database, self.limits, self.clock = database, limits, clock
        self.steady_since = clock()  # An absence before then may have been the server's own.
        self.quotas = Quotas(limits, clock)
        self.process = random_word()
        self.journal = Journal(database, self.process)
        self.uptime = Uptime(database, self.process, self.now_ms)
        self.metrics = Metrics()
        database.on_error = self.metrics.database_errors.inc

    def now_ms(self) -> int:
        return int(1000 * self.clock())

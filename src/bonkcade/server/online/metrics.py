"""One process's figures, for Prometheus. None is about any one player."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5)


class Metrics:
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

"""Figures for Prometheus. No label holds a table's code, a name or an address."""

from collections.abc import Iterable, Iterator
from functools import cache

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    ProcessCollector,
    disable_created_metrics,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, InfoMetricFamily
from prometheus_client.exposition import choose_encoder

from gamester import __version__
from gamester.server.storage.store import SqlStore
from gamester.web.registry import TableRegistry

_BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)


class Metrics:
    def __init__(self, tables: TableRegistry, store: SqlStore, limits: Iterable[str]) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.sockets = 0
        self._tables, self._store = tables, store
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        registry.register(self)
        self.limited = Counter(
            "gamester_limited", "Requests refused at a limit.", ["limit"], registry=registry
        )
        for limit in limits:
            self.limited.labels(limit)
        seconds = Histogram(
            "gamester_request_seconds",
            "Time taken to answer.",
            ["kind", "status"],
            registry=registry,
            buckets=_BUCKETS,
        )
        self.timing = cache(seconds.labels)

    def collect(self) -> Iterator[Metric]:
        store = self._store
        yield InfoMetricFamily("gamester", "The release.", {"version": __version__})
        yield GaugeMetricFamily("gamester_tables", "Tables in memory.", len(self._tables.tables))
        yield GaugeMetricFamily("gamester_sockets", "Open WebSockets.", self.sockets)
        yield CounterMetricFamily("gamester_moves", "Moves written.", store.moves_written)
        yield CounterMetricFamily("gamester_commits", "Database commits.", store.commits)
        yield CounterMetricFamily("gamester_database_failures", "Failed calls.", store.failures)

    def report(self, accept: str) -> tuple[bytes, str]:
        """The body, and its content type."""
        encode, content_type = choose_encoder(accept)
        return encode(self._registry), content_type

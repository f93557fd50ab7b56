"""The parts of a running server, put together."""

from gamester.server.broadcast import Broadcaster
from gamester.server.http.rate_limit import RateLimiter
from gamester.server.jobs.bot_threads import BotThreads
from gamester.server.jobs.housekeeping import Housekeeping
from gamester.server.metrics import Metrics
from gamester.server.network import Network
from gamester.server.settings import Settings
from gamester.server.storage.snapshots import SqlSnapshots
from gamester.server.storage.store import SqlStore
from gamester.tables.log.clock import Clock
from gamester.web.registry import TableRegistry


class Services:
    def __init__(
        self,
        settings: Settings,
        store: SqlStore,
        network: Network,
        clock: Clock,
        bot_threads: BotThreads,
    ) -> None:
        self.settings, self.store, self.network = settings, store, network
        self.registry = TableRegistry(store, clock, bot_threads, settings.new_code_length)
        self.registry.snapshots = self._snapshots = SqlSnapshots(store)
        self.housekeeping = Housekeeping(self.registry, store, settings.keep_days)
        self.metrics = Metrics(self.registry, store, settings.limits)
        self.rate_limiter = RateLimiter(self.registry, settings.limits, self.metrics)
        self.broadcaster = Broadcaster(self.registry.turns)
        self._bot_threads = bot_threads

    def start(self) -> None:
        self.housekeeping.start()

    async def close(self) -> None:
        await self.housekeeping.close()
        await self.registry.close()
        await self._snapshots.close()
        self._bot_threads.close()
        await self.store.close()

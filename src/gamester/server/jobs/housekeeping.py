"""The work that no request asks for: unloading idle tables, erasing deleted ones, syncing peers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from gamester.server.jobs.deleted_tables import DeletedTables
from gamester.server.storage.deletion import free_codes
from gamester.server.storage.expiry import expire
from gamester.server.storage.store import SqlStore
from gamester.tables.errors import Refusal
from gamester.web.registry import TableRegistry

if TYPE_CHECKING:
    from gamester.server.storage.peers import PeerSync

log = logging.getLogger("gamester")
ERASE_SECONDS = 1
CLEAN_UP_SECONDS = 60
EXPIRY_SECONDS = 3600


class Housekeeping:
    def __init__(self, registry: TableRegistry, store: SqlStore, keep_days: int) -> None:
        """With `keep_days` of 0, tables are kept for ever."""
        self._registry, self._store = registry, store
        self._keep_days = keep_days
        self._deleted = DeletedTables(registry, store)
        self._peers: PeerSync | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._expired_at = 0.0

    def start(self) -> None:
        registry = self._registry
        jobs = (self._deleted.erase, ERASE_SECONDS), (self.clean_up, CLEAN_UP_SECONDS)
        self._tasks = [asyncio.create_task(_repeat(*job)) for job in jobs]
        if self._store.shared:
            from gamester.server.storage.peers import PeerSync  # which needs the extra

            self._peers = registry.peers = PeerSync(self._store, registry.clock, registry.tables)

    async def clean_up(self) -> None:
        now = self._registry.clock.now()
        await self._registry.unload_idle()
        if self._peers:
            await self._peers.clean_up()
        await self._deleted.erase()
        if now - self._expired_at > EXPIRY_SECONDS:
            self._expired_at = now
            await free_codes(self._store, now)
            if self._keep_days:
                await expire(self._store, now, self._keep_days, self._registry.tables)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._peers:
            await self._peers.close()


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await job()
        except Refusal:  # the store has logged it
            pass
        except Exception:
            log.exception("Idle or deleted tables could not be put away")

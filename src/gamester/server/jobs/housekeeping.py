"""The work that no request asks for: unloading idle tables, deleting old ones, syncing peers."""

import asyncio
import logging
from typing import TYPE_CHECKING

from gamester.server.storage.expiry import expire
from gamester.server.storage.store import SqlStore
from gamester.tables.errors import Refusal
from gamester.tables.registry import TableRegistry

if TYPE_CHECKING:
    from gamester.server.storage.peers import PeerSync

log = logging.getLogger("gamester")
CLEAN_UP_SECONDS = 60
EXPIRY_SECONDS = 3600


class Housekeeping:
    def __init__(self, registry: TableRegistry, store: SqlStore, keep_days: float) -> None:
        """With `keep_days` of 0, tables are kept for ever."""
        self._registry, self._store = registry, store
        self._keep_seconds = keep_days * 86_400
        self._peers: PeerSync | None = None
        self._task: asyncio.Task[None] | None = None
        self._expired_at = 0.0

    def start(self) -> None:
        registry = self._registry
        self._task = asyncio.create_task(self._clean_up_regularly())
        if self._store.shared:
            from gamester.server.storage.peers import PeerSync  # which needs the extra

            self._peers = registry.peers = PeerSync(self._store, registry.clock, registry.tables)

    async def _clean_up_regularly(self) -> None:
        while True:
            await asyncio.sleep(CLEAN_UP_SECONDS)
            try:
                await self.clean_up()
            except Refusal:  # the store has logged it
                pass
            except Exception:
                log.exception("Idle tables could not be put away")

    async def clean_up(self) -> None:
        now = self._registry.clock.now()
        await self._registry.unload_idle()
        if self._peers:
            await self._peers.clean_up()
        if self._keep_seconds and now - self._expired_at > EXPIRY_SECONDS:
            self._expired_at = now
            await expire(self._store, now, self._keep_seconds, self._registry.tables)

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
        if self._peers:
            await self._peers.close()

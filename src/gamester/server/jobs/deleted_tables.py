"""A server's part in deleting tables, which `storage/deletion.py` describes."""

import asyncio
from functools import partial

from sqlalchemy import Connection

from gamester.server.storage.database import empty_write_ahead_log
from gamester.server.storage.deletion import PAUSE_SECONDS, erase_some
from gamester.server.storage.notes import DELETED, delete_note, notes_under
from gamester.server.storage.store import SqlStore
from gamester.web.registry import TableRegistry


class DeletedTables:
    def __init__(self, registry: TableRegistry, store: SqlStore) -> None:
        self._registry, self._store = registry, store
        self._lock = asyncio.Lock()
        self._last_round: set[str] = set()

    async def erase(self) -> None:
        """Stop serving every table that has been deleted, and erase its log."""
        async with self._lock:
            # One that was being loaded during the last round has only now come into memory.
            self._stop_serving(self._last_round)
            self._last_round = deleted = set()
            while codes := set(await self._store.run(partial(notes_under, prefix=DELETED))):
                deleted |= codes
                self._stop_serving(codes)
                await self._store.run(partial(_erase_step, codes=sorted(codes)))
                await asyncio.sleep(PAUSE_SECONDS)
            if deleted:
                await self._store.run(empty_write_ahead_log)

    def _stop_serving(self, codes: set[str]) -> None:
        for code in codes:
            if (live := self._registry.tables.get(code)) and not live.expired:
                live.expire()


def _erase_step(db: Connection, codes: list[str]) -> None:
    for code in erase_some(db, codes):
        delete_note(db, DELETED + code)

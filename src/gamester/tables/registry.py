"""All the tables that this process has in memory, and the way in for those on disk."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor
from itertools import count
from typing import TYPE_CHECKING

from gamester.server.storage.commits import Overtaken
from gamester.server.storage.expiry import EXPIRED, expire
from gamester.server.storage.store import Entry, Store
from gamester.tables.bot_runner import Thinkers
from gamester.tables.clock import Clock
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.live_table import LiveTable, no_such_table
from gamester.tables.table import Table
from gamester.tables.tokens import new_code, read_code

if TYPE_CHECKING:
    from gamester.server.storage.peers import Peers

log = logging.getLogger("gamester")
SHORTEST_CODE = 4
IDLE_SECONDS = 300  # until a table that nobody uses leaves memory
KEEP_DAYS = 90  # until it leaves the disk
TIDY_SECONDS = 60
EXPIRY_SECONDS = 3600


class TableRegistry:
    def __init__(
        self,
        store: Store,
        clock: Clock | None = None,
        thinkers: Executor | None = None,
        keep_days: float = KEEP_DAYS,
        code_length: int = SHORTEST_CODE,
    ) -> None:
        """With `keep_days` of 0, tables are kept for ever."""
        self.store = store
        self.clock = clock or Clock()
        self.tables: dict[str, LiveTable] = {}
        self.peers: Peers | None = None
        self._thinkers = Thinkers(thinkers)
        self._keep_seconds = keep_days * 86_400
        self._code_length = code_length
        self._loading: dict[str, asyncio.Task[LiveTable | None]] = {}
        self._tidying: asyncio.Task[None] | None = None
        self._expired_at = 0.0

    @property
    def sockets(self) -> int:
        return sum(live.sockets for live in self.tables.values())

    def start(self) -> None:
        """Begin the work that no request asks for."""
        self._tidying = asyncio.create_task(self._keep_tidy())
        if self.store.shared:
            from gamester.server.storage.peers import Peers  # which needs the extra

            self.peers = Peers(self.store, self.clock, self.tables)

    async def open(self, decide: Callable[[Draft], None]) -> LiveTable:
        """A new table. Codes grow longer as the short ones are used up."""
        draft = Draft(Table(""), self.clock.now())
        decide(draft)
        for clashes in count():
            code = new_code(self._code_length + clashes)
            try:
                await self.store.append(code, 0, draft.entries)
            except Overtaken:
                continue
            break
        return self._admit(_folded(code, draft.entries))

    async def find(self, typed: str) -> LiveTable:
        """The table, with every change that any process had answered before this call."""
        code = typed if typed in self.tables else read_code(typed)
        live = self.tables.get(code)
        if not live and code.isalpha():
            if code not in self._loading:  # after a restart, everyone at a table asks at once
                self._loading[code] = asyncio.create_task(self._load(code))
            live = await asyncio.shield(self._loading[code])
        if live:
            live.used_at = self.clock.now()
            if self.store.shared and await self.store.length(code) > live.table.position:
                await live.catch_up()
        if not live or live.ended:
            raise no_such_table(typed)
        return live

    async def _load(self, code: str) -> LiveTable | None:
        try:
            entries = await self.store.read(code)
            if not entries or entries[-1].kind == EXPIRED:
                return None
            live = self._admit(await asyncio.to_thread(_folded, code, entries))
            if self.peers:
                await self.peers.compare_notes([code])
            return live
        finally:
            del self._loading[code]

    def _admit(self, table: Table) -> LiveTable:
        code = table.code
        if code not in self.tables:
            self.tables[code] = LiveTable(table, self.store, self.clock, self._thinkers, self._stir)
        return self.tables[code]

    def _stir(self, code: str) -> None:
        if self.peers:
            self.peers.stir(code)

    def announce(self) -> None:
        for live in self.tables.values():
            live.announce()

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            try:
                await self.tidy()
            except Refusal:  # the store has told of it
                pass
            except Exception:
                log.exception("Idle tables could not be put away")

    async def tidy(self) -> None:
        """Put idle tables out of memory, and old ones off the disk."""
        now = self.clock.now()
        for code, live in list(self.tables.items()):
            if live.ended or (not live.sockets and now - live.used_at > IDLE_SECONDS):
                del self.tables[code]
                await live.stop()
        if self.peers:
            await self.peers.tidy()
        if self._keep_seconds and now - self._expired_at > EXPIRY_SECONDS:
            self._expired_at = now
            await expire(self.store, now, self._keep_seconds, self.tables)

    async def close(self) -> None:
        if self._tidying:
            self._tidying.cancel()
        if self.peers:
            await self.peers.close()
        await asyncio.gather(*(live.stop() for live in self.tables.values()))
        self._thinkers.close()
        await self.store.close()


def _folded(code: str, entries: list[Entry]) -> Table:
    table = Table(code)
    for entry in entries:
        table.apply(entry)
    return table

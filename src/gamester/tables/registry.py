"""The tables that this process has in memory. Others are loaded from the store when asked for."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from itertools import count
from typing import Protocol

from gamester.core.errors import Phrase
from gamester.tables.bot_runner import BotRunner
from gamester.tables.clock import Clock
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.fairness import FairLock, LoopTurns
from gamester.tables.hints import Hints
from gamester.tables.live_table import Command, LiveTable, no_such_table
from gamester.tables.log import EXPIRED, Entry
from gamester.tables.store import Store, WriteConflict
from gamester.tables.table import Table
from gamester.tables.tokens import SHORTEST_CODE, new_code, read_code

log = logging.getLogger("gamester")
IDLE_SECONDS = 300  # until a table that nobody uses leaves memory
LOGS_READ_AT_ONCE = 2  # each for a different client
ENTRIES_READ_AT_ONCE = 5000  # a kept table's log may have millions


class Peers(Protocol):
    """The other processes that share the store."""

    def sync_soon(self, code: str) -> None: ...

    async def sync(self, codes: Collection[str]) -> None: ...


class TableRegistry:
    def __init__(
        self, store: Store, clock: Clock, bot_runner: BotRunner, code_length: int = SHORTEST_CODE
    ) -> None:
        self.store = store
        self.clock = clock
        self.tables: dict[str, LiveTable] = {}
        self.peers: Peers | None = None
        self.turns = LoopTurns()
        self._bot_runner = bot_runner
        self._hints = Hints(bot_runner)
        self._code_length = code_length
        self._loading: dict[str, asyncio.Task[LiveTable | None]] = {}
        self._reading = FairLock(LOGS_READ_AT_ONCE)

    async def create(self, command: Command) -> LiveTable:
        """Codes grow longer as the short ones are used up."""
        draft = Draft(Table(""), self.clock.now())
        command(draft)
        for clashes in count():
            code = new_code(self._code_length + clashes)
            try:
                await self.store.append(code, 0, draft.entries)
            except WriteConflict:
                continue
            break
        return self._add(await self._fold(Table(code), draft.entries))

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
        if not live or live.expired:
            raise no_such_table(typed)
        return live

    async def _load(self, code: str) -> LiveTable | None:
        try:
            if not (table := await self._read(code)):
                return None
            live = self._add(table)
            if self.peers:
                await self.peers.sync([code])
            return live
        finally:
            del self._loading[code]

    async def _read(self, code: str) -> Table | None:
        table = Table(code)
        try:
            while True:
                async with self._reading.turn():
                    entries = await self.store.read(code, table.position, ENTRIES_READ_AT_ONCE)
                if entries and entries[-1].kind == EXPIRED:
                    return None
                await self._fold(table, entries)
                if len(entries) < ENTRIES_READ_AT_ONCE:
                    return table if table.position else None
        except Refusal:
            raise
        except Exception as error:
            log.error("The log of table %s is damaged: %s", code, type(error).__name__)
            problem = Phrase("This table's log is damaged. It needs the server's backup.")
            raise Refusal("unavailable", problem) from None

    async def _fold(self, table: Table, entries: Sequence[Entry]) -> Table:
        await self.turns.collect(map(table.apply, entries))
        return table

    def _add(self, table: Table) -> LiveTable:
        if table.code not in self.tables:
            self.tables[table.code] = LiveTable(
                table,
                self.store,
                self.clock,
                self.turns,
                self._bot_runner,
                self._hints,
                self._tell_peers,
            )
        return self.tables[table.code]

    def _tell_peers(self, code: str) -> None:
        if self.peers:
            self.peers.sync_soon(code)

    def notify_all(self) -> None:
        for live in self.tables.values():
            live.notify()

    async def unload_idle(self) -> None:
        now = self.clock.now()
        for code, live in list(self.tables.items()):
            if live.expired or (not live.sockets and now - live.used_at > IDLE_SECONDS):
                del self.tables[code]
                await live.stop()

    async def close(self) -> None:
        await asyncio.gather(*(live.stop() for live in self.tables.values()))

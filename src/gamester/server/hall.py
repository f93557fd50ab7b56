"""All the tables that this process has in memory, and the way in for those on disk."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import count

from gamester.core.errors import Phrase, quoted
from gamester.server.clock import Clock
from gamester.server.draft import Draft
from gamester.server.live import LiveTable
from gamester.server.refusals import Refusal
from gamester.server.store import Entry, Overtaken, Store
from gamester.server.table import Table
from gamester.server.tokens import new_code, read_code

SHORTEST_CODE = 4
THINKERS = 4


class Hall:
    def __init__(
        self, store: Store, clock: Clock | None = None, thinkers: Executor | None = None
    ) -> None:
        self.store = store
        self.clock = clock or Clock()
        self.tables: dict[str, LiveTable] = {}
        self._thinkers = thinkers or ThreadPoolExecutor(THINKERS, "bot")

    async def open(self, decide: Callable[[Draft], None]) -> LiveTable:
        """A new table. Codes grow longer as the short ones are used up."""
        draft = Draft(Table(""), self.clock.now())
        decide(draft)
        for clashes in count():
            code = new_code(SHORTEST_CODE + clashes)
            try:
                await self.store.append(code, 0, draft.entries)
            except Overtaken:
                continue
            break
        return self._admit(_folded(code, draft.entries))

    async def find(self, typed: str) -> LiveTable:
        if live := self.tables.get(typed) or self.tables.get(code := read_code(typed)):
            return live
        entries = await self.store.read(code) if code.isalpha() else []
        if not entries:
            raise Refusal("not_found", Phrase("There is no table “{code}”.", code=quoted(typed)))
        return self._admit(await asyncio.to_thread(_folded, code, entries))

    def _admit(self, table: Table) -> LiveTable:
        if table.code not in self.tables:  # two requests may have read it side by side
            self.tables[table.code] = LiveTable(table, self.store, self.clock, self._thinkers)
        return self.tables[table.code]

    def announce(self) -> None:
        for live in self.tables.values():
            live.announce()

    async def close(self) -> None:
        for live in list(self.tables.values()):
            await live.stop()
        self._thinkers.shutdown(wait=False, cancel_futures=True)
        await self.store.close()


def _folded(code: str, entries: list[Entry]) -> Table:
    table = Table(code)
    for entry in entries:
        table.apply(entry)
    return table

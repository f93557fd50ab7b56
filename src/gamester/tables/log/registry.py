"""The logs that this process has in memory. Others are loaded from the store when asked for."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from itertools import count
from typing import Any, Protocol

from gamester.core.errors import Phrase
from gamester.tables.errors import Refusal, no_such_table
from gamester.tables.fairness import FairLock, LoopTurns
from gamester.tables.log.clock import Clock
from gamester.tables.log.entries import EXPIRED, Entry
from gamester.tables.log.live_log import AnyLog
from gamester.tables.log.state import State
from gamester.tables.log.store import Store, WriteConflict
from gamester.tables.tokens import SHORTEST_CODE, new_code, read_code

log = logging.getLogger("gamester")
IDLE_SECONDS = 300  # until a table that nobody uses leaves memory
LOGS_READ_AT_ONCE = 2  # each for a different client
ENTRIES_READ_AT_ONCE = 5000  # a kept table's log may have millions
ENTRIES_BETWEEN_SNAPSHOTS = 1000


class Peers(Protocol):
    """The other processes that share the store."""

    def sync_soon(self, code: str) -> None: ...

    async def sync(self, codes: Collection[str]) -> None: ...


class Snapshots(Protocol):
    async def load(self, code: str) -> State[Any] | None: ...

    def save_soon(self, state: State[Any]) -> None: ...


class Registry(ABC):
    def __init__(self, store: Store, clock: Clock, code_length: int = SHORTEST_CODE) -> None:
        self.store = store
        self.clock = clock
        self.tables: dict[str, AnyLog] = {}
        self.peers: Peers | None = None
        self.snapshots: Snapshots | None = None
        self.turns = LoopTurns()
        self._code_length = code_length
        self._loading: dict[str, asyncio.Task[AnyLog | None]] = {}
        self._reading = FairLock(LOGS_READ_AT_ONCE)

    @abstractmethod
    def new_state(self, code: str, first_entries: Sequence[Entry]) -> State[Any]:
        """The empty state of the kind that a log which begins like this has."""

    @abstractmethod
    def new_live(self, state: State[Any]) -> AnyLog: ...

    async def create(self, entries: Sequence[Entry]) -> AnyLog:
        """Codes grow longer as the short ones are used up."""
        for clashes in count():
            code = new_code(self._code_length + clashes)
            try:
                await self.store.append(code, 0, entries)
            except WriteConflict:
                continue
            break
        return self._add(await self._fold(self.new_state(code, entries), entries))

    async def find(self, typed: str) -> AnyLog:
        """The table, with every change that any process had answered before this call."""
        code = typed if typed in self.tables else read_code(typed)
        live = self.tables.get(code)
        if not live and code.isalpha():
            if code not in self._loading:  # after a restart, everyone at a table asks at once
                self._loading[code] = asyncio.create_task(self._load(code))
            live = await asyncio.shield(self._loading[code])
        if live:
            live.used_at = self.clock.now()
            if self.store.shared and await self.store.length(code) > live.state.cursor.position:
                await live.catch_up()
        if not live or live.expired:
            raise no_such_table(typed)
        return live

    async def _load(self, code: str) -> AnyLog | None:
        try:
            if not (state := await self._read(code)):
                return None
            live = self._add(state)
            if self.peers:
                await self.peers.sync([code])
            return live
        finally:
            del self._loading[code]

    async def _read(self, code: str) -> State[Any] | None:
        state = await self.snapshots.load(code) if self.snapshots else None
        position = state.cursor.position if state else 0
        try:
            while True:
                async with self._reading.turn():
                    entries = await self.store.read(code, position, ENTRIES_READ_AT_ONCE)
                if not entries:
                    return state
                if entries[-1].kind == EXPIRED:
                    return None
                state = await self._fold(state or self.new_state(code, entries), entries)
                position = state.cursor.position
                if len(entries) < ENTRIES_READ_AT_ONCE:
                    return state
        except Refusal:
            raise
        except Exception as error:
            log.error("The log of table %s is damaged: %s", code, type(error).__name__)
            problem = Phrase("This table's log is damaged. It needs the server's backup.")
            raise Refusal("unavailable", problem) from None

    async def _fold(self, state: State[Any], entries: Sequence[Entry]) -> State[Any]:
        rests = (n for n, each in enumerate(entries, 1) if each.kind == state.rests_after)
        if count := max(rests, default=0):
            await self.turns.collect(map(state.apply, entries[:count]))
            self.snapshot_if_due(state)
        await self.turns.collect(map(state.apply, entries[count:]))
        return state

    def snapshot_if_due(self, state: State[Any]) -> None:
        position = state.cursor.position
        if self.snapshots and position - state.snapshot_at >= ENTRIES_BETWEEN_SNAPSHOTS:
            state.snapshot_at = position
            self.snapshots.save_soon(state)

    def _add(self, state: State[Any]) -> AnyLog:
        if state.code not in self.tables:
            self.tables[state.code] = self.new_live(state)
        return self.tables[state.code]

    def tell_peers(self, code: str) -> None:
        """That who is at this table has changed."""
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

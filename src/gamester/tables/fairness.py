"""Sharing the event loop, threads and workers, so that a client waits only for its own work.

A client is an address, as the limits count it. Work that grows with a table's age or its onlookers
is a generator, which `LoopTurns` runs in short steps. The view of one deal is still one step. That
is slow only for tens of thousands of moves in a single deal.
"""

import asyncio
import sys
from collections import Counter, deque
from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from time import perf_counter
from typing import TypeVar

Piece = TypeVar("Piece")
STEP_SECONDS = 0.002  # a move takes several rounds of the loop, and may wait this long in each
# Whose work this is. The server sets it for each request, and tasks inherit it.
CLIENT = ContextVar("client", default="")


class FairLock:
    """A semaphore that takes clients in turn. Each holds one slot at most, and waits in order."""

    def __init__(self, slots: int = 1) -> None:
        self._slots = slots
        self._holders: set[str] = set()
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}  # the next client first

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        client, granted = CLIENT.get(), asyncio.get_running_loop().create_future()
        self._waiting.setdefault(client, deque()).append(granted)
        self._grant()
        try:
            await granted
            yield
        finally:
            granted.cancel()
            if not granted.cancelled():
                self._release(client)

    def _release(self, client: str) -> None:
        self._holders.remove(client)
        if client in self._waiting:
            self._waiting[client] = self._waiting.pop(client)
        self._grant()

    def _grant(self) -> None:
        while len(self._holders) < self._slots:
            ready = (each for each in self._waiting if each not in self._holders)
            if (client := next(ready, None)) is None:
                return
            granted = self._waiting[client].popleft()
            if not self._waiting[client]:
                del self._waiting[client]
            if not granted.cancelled():
                self._holders.add(client)
                granted.set_result(None)


class LoopTurns:
    """Long work on the event loop. Each round of the loop runs one short step of one client's."""

    def __init__(self) -> None:
        self._lock = FairLock()
        self._joining = FairLock(sys.maxsize)

    @asynccontextmanager
    async def step(self) -> AsyncIterator[float]:
        """Gives the `perf_counter` time at which to stop. The body must not wait for anything."""
        async with self._lock.turn():
            await asyncio.sleep(0)
            yield perf_counter() + STEP_SECONDS

    async def batches(self, pieces: Iterable[Piece]) -> AsyncIterator[list[Piece]]:
        """Run a lazy iterable in steps, and give what each step has made."""
        remaining, more = iter(pieces), True
        while more:
            batch, more = [], False
            async with self.step() as deadline:
                for piece in remaining:
                    batch.append(piece)
                    if more := perf_counter() >= deadline:
                        break
            yield batch

    async def collect(self, pieces: Iterable[Piece]) -> list[Piece]:
        return [piece async for batch in self.batches(pieces) for piece in batch]

    async def texts(self, pieces: Iterable[str]) -> AsyncIterator[str]:
        async for batch in self.batches(pieces):
            yield "".join(batch)

    async def join(self, texts: AsyncIterator[str]) -> str:
        """A client's texts are made one at a time, since each is held whole in memory."""
        async with self._joining.turn():
            return "".join([text async for text in texts])


def is_over_share(owners: Collection[str], most: int) -> bool:
    """Whether a queue of these clients' jobs is full, and this client has its share of it."""
    if len(owners) < most:
        return False
    jobs, client = Counter(owners), CLIENT.get()
    return jobs[client] >= most // len({*jobs, client})

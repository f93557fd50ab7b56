"""Work for a thread, done in batches: whatever is submitted during one batch makes up the next."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
# The more items come together, the more are likely to be on their way.
GATHER_SECONDS_PER_ITEM, MOST_GATHER_SECONDS = 0.001, 0.008


class Batches(Generic[Item, Result]):
    def __init__(self, name: str, work: Callable[[list[Item]], Sequence[Result]]) -> None:
        """`work` gives a result for each item. What it raises is raised for them all."""
        self._work = work
        self._thread = ThreadPoolExecutor(1, name)
        self._queue: list[tuple[Item, asyncio.Future[Result]]] = []
        self._running: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Result]:
        result = asyncio.get_running_loop().create_future()
        self._queue.append((item, result))
        self._running = self._running or asyncio.create_task(self._run())
        return result

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        batch: list[tuple[Item, asyncio.Future[Result]]] = []
        while self._queue:
            if (size := max(len(batch), len(self._queue))) > 1:
                await asyncio.sleep(min(size * GATHER_SECONDS_PER_ITEM, MOST_GATHER_SECONDS))
            batch, self._queue = self._queue, []
            items = [item for item, _ in batch]
            try:
                results = await loop.run_in_executor(self._thread, self._work, items)
            except Exception as error:
                for _, waiting in batch:
                    if not waiting.cancelled():
                        waiting.set_exception(error)
            else:
                for (_, waiting), result in zip(batch, results, strict=True):
                    if not waiting.cancelled():
                        waiting.set_result(result)
        self._running = None

    async def close(self) -> None:
        if self._running:
            await self._running
        self._thread.shutdown()

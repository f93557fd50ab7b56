"""The server's bot runner: threads for each queue, so that no queue waits for another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from gamester.tables.bot_runner import Queue, Result

_THREADS: dict[Queue, int] = {"timed": 4, "instant": 1, "hints": 1}


class BotThreads:
    def __init__(self) -> None:
        self._pools = {
            queue: ThreadPoolExecutor(threads, f"bots-{queue}")
            for queue, threads in _THREADS.items()
        }

    def run(self, queue: Queue, work: Callable[[], Result]) -> asyncio.Future[Result]:
        return asyncio.get_running_loop().run_in_executor(self._pools[queue], work)

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)

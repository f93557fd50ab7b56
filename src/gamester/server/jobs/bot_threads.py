"""The server's bot runner: threads for each queue, which take clients in turn.

A client has one thread at a time. Two busy ones pass the interpreter to each other, and the event
loop then waits many times as long for it.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from gamester.server.jobs.threads import run_to_the_end, short_switch_interval
from gamester.tables.fairness import FairLock
from gamester.tables.timing.bot_runner import Queue, Result

_THREADS: dict[Queue, int] = {"timed": 4, "instant": 1, "hints": 1}


class BotThreads:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(sum(_THREADS.values()), "bots")
        self._locks = {queue: FairLock(threads) for queue, threads in _THREADS.items()}
        self._one_each = FairLock(sum(_THREADS.values()))

    def run(self, queue: Queue, work: Callable[[], Result]) -> asyncio.Future[Result]:
        return asyncio.create_task(self._run_in_turn(queue, work))

    async def _run_in_turn(self, queue: Queue, work: Callable[[], Result]) -> Result:
        async with self._locks[queue].turn(), self._one_each.turn():
            with short_switch_interval():
                return await run_to_the_end(self._pool, work)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

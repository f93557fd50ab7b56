"""Long jobs that advance only while a page polls them. Their latest states are cached."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from gamester.server.jobs.worker import WORKER, queue_is_full
from gamester.tables.fairness import CLIENT, is_over_share

Key = TypeVar("Key", bound=Hashable)
State = TypeVar("State")

MAX_RUNNING = 4  # so that the worker's queue always has room for other jobs
MAX_CACHED = 256
_POLL_TIMEOUT = 3  # seconds, after which a poll returns the state that it has


class PolledJobs(Generic[Key, State]):
    """`step` runs in the worker, and takes a job from one state to the next."""

    def __init__(
        self, step: Callable[[Key, State | None], State], finished: Callable[[State], bool]
    ) -> None:
        self._step, self._finished = step, finished
        self._states: OrderedDict[Key, State] = OrderedDict()
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._owners: dict[Key, str] = {}  # of those

    async def poll(self, key: Key) -> State | None:
        """The job's state, after one more step if that ends in time. Equal keys share a job."""
        if key in self._states:
            self._states.move_to_end(key)
            if self._finished(self._states[key]):
                return self._states[key]
        task = self._running.get(key) or self._start(key)
        await asyncio.wait([task], timeout=_POLL_TIMEOUT)
        if task.done():
            task.result()
        return self._states.get(key)

    def _start(self, key: Key) -> asyncio.Task[None]:
        if is_over_share(self._owners.values(), MAX_RUNNING):
            raise queue_is_full()
        self._owners[key] = CLIENT.get()
        task = self._running[key] = asyncio.create_task(self._advance(key))
        # Retrieves the exception, which asyncio would log if every poller had left.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return task

    async def _advance(self, key: Key) -> None:
        try:
            self._states[key] = await WORKER.run(self._step, key, self._states.get(key))
        finally:
            del self._running[key], self._owners[key]
        if len(self._states) > MAX_CACHED:
            self._states.popitem(last=False)

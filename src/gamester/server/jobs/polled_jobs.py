"""Work that a page keeps asking after. It goes on only while someone asks, and is remembered."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from gamester.core.errors import Phrase
from gamester.server.jobs.worker import WORKER
from gamester.tables.errors import Refusal

Key = TypeVar("Key", bound=Hashable)
State = TypeVar("State")

MOST_AT_ONCE = 4  # so that the workshop always has room for others
MOST_REMEMBERED = 256
_PATIENCE = 3  # seconds, after which a request is told to ask again


class PolledJobs(Generic[Key, State]):
    """`piece` runs in the workshop, and takes the work from one state to the next."""

    def __init__(
        self, piece: Callable[[Key, State | None], State], finished: Callable[[State], bool]
    ) -> None:
        self._piece, self._finished = piece, finished
        self._states: OrderedDict[Key, State] = OrderedDict()
        self._running: dict[Key, asyncio.Task[None]] = {}

    async def latest(self, key: Key) -> State | None:
        """After one more piece, if that is soon done. All who ask for one thing share the work."""
        if key in self._states:
            self._states.move_to_end(key)
            if self._finished(self._states[key]):
                return self._states[key]
        task = self._running.get(key) or self._start(key)
        await asyncio.wait([task], timeout=_PATIENCE)
        if task.done():
            task.result()
        return self._states.get(key)

    def _start(self, key: Key) -> asyncio.Task[None]:
        if len(self._running) >= MOST_AT_ONCE:
            raise Refusal("slow_down", Phrase("The server is busy. Try again in a moment."))
        task = self._running[key] = asyncio.create_task(self._advance(key))
        # Those who asked may have left, and then a refusal is nobody's concern.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return task

    async def _advance(self, key: Key) -> None:
        try:
            self._states[key] = await WORKER.run(self._piece, key, self._states.get(key))
        finally:
            del self._running[key]
        if len(self._states) > MOST_REMEMBERED:
            self._states.popitem(last=False)

"""Bots and heavy work on the event loop itself. The page has another thread, and does not wait."""

import asyncio
from collections.abc import Callable
from typing import Any

from gamester.tables.bot_runner import Queue
from gamester.web.routes import Key, PolledJob, Result, State

_DELAY_SECONDS = 0.02  # in which the last move is sent to the page


class InlineBotRunner:
    def run(self, queue: Queue, work: Callable[[], Result]) -> asyncio.Future[Result]:
        async def later() -> Result:
            await asyncio.sleep(_DELAY_SECONDS)
            return work()

        return asyncio.create_task(later())


class InlineJobs:
    def __init__(self) -> None:
        self._states: dict[tuple[PolledJob[Any, Any], object], Any] = {}

    async def on_thread(self, work: Callable[[], Result]) -> Result:
        return work()

    async def poll(self, job: PolledJob[Key, State], key: Key) -> State | None:
        state: State | None = self._states.get((job, key))
        if state is None or not job.finished(state):
            state = self._states[job, key] = job.step(key, state)
        return state

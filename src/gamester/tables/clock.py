"""Time, as tables see it. Tests put their own in its place."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """By the wall, because the log's times must outlast the process."""
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Alarm:
        delay = when - self.now()
        # The loop rounds to milliseconds, and an alarm must not ring early.
        return asyncio.get_running_loop().call_later(delay + 0.002 if delay > 0 else 0, callback)

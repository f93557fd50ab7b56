"""The time and timers that tables are given. Tests use a fake."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Wall time, because the log's times must outlast the process."""
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        delay = when - self.now()
        # The loop rounds to milliseconds, and a timer must not fire early.
        return asyncio.get_running_loop().call_later(delay + 0.002 if delay > 0 else 0, callback)

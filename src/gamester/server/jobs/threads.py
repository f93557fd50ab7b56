"""Waiting for work on a thread, without letting it slow the event loop."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")
BUSY_SWITCH_SECONDS = 0.0001
_intervals_to_restore: list[float] = []


@contextmanager
def short_switch_interval() -> Iterator[None]:
    """While a thread computes, the loop waits one interval after each of its system calls.

    A move makes dozens. At other times so short an interval would only cost CPU.
    """
    _intervals_to_restore.append(sys.getswitchinterval())
    sys.setswitchinterval(BUSY_SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(_intervals_to_restore.pop())


async def run_to_the_end(pool: Executor, work: Callable[[], Result]) -> Result:
    """If cancelled, this still waits for the work, so that its caller's turn lasts as long."""
    running = asyncio.get_running_loop().run_in_executor(pool, work)
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        await asyncio.wait([running])
        raise

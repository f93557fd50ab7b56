"""Waiting for a thread, which cannot be stopped."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

Result = TypeVar("Result")


async def run_to_the_end(pool: Executor, work: Callable[[], Result]) -> Result:
    """If cancelled, this still waits for the work, so that its caller's turn lasts as long."""
    running = asyncio.get_running_loop().run_in_executor(pool, work)
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        await asyncio.wait([running])
        raise

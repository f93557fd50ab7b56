"""What tables are given, with no real time, disk or thread."""

import asyncio
import json
from contextvars import copy_context

from gamester.tables.fairness import CLIENT
from gamester.tables.log.clock import Clock
from gamester.tables.log.entries import Entry
from gamester.tables.log.store import WriteConflict


def as_client(client, work):
    """A task that runs as a request from this address would."""
    context = copy_context()
    context.run(CLIENT.set, client)
    return asyncio.create_task(work, context=context)


class FakeTimer:
    def __init__(self, timers, when, callback):
        self.timers, self.when, self.callback = timers, when, callback
        timers.append(self)

    def cancel(self):
        if self in self.timers:
            self.timers.remove(self)


class FakeClock(Clock):
    def __init__(self):
        self.time = 1000.0
        self.timers = []

    def now(self):
        return self.time

    def call_at(self, when, callback):
        return FakeTimer(self.timers, when, callback)

    async def run_until(self, end, registry):
        """Let time pass, with everything that falls due at these tables."""
        while True:
            # An action may end by asking a bot, whose answer sets a timer some turns later.
            # Only a timer starts an action, so nothing is under way after these two waits.
            running = [getattr(live, "running_action", None) for live in registry.tables.values()]
            await asyncio.gather(*filter(None, running))
            for _ in range(10):
                await asyncio.sleep(0)
            timer = min(self.timers, key=lambda timer: timer.when, default=None)
            if not timer or timer.when > end:
                self.time = end
                return
            self.time = max(self.time, timer.when)
            timer.cancel()
            timer.callback()


class InlineBotRunner:
    """Bots answer at once, or never if their queue is among the `stuck`."""

    def __init__(self):
        self.stuck = set()

    def run(self, queue, work):
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        if queue not in self.stuck:
            result = work()
            loop.call_soon(lambda: future.done() or future.set_result(result))
        return future

    def close(self):
        pass


class MemoryStore:
    shared = False

    def __init__(self):
        self.logs = {}

    async def append(self, code, after, entries):
        log = self.logs.setdefault(code, [])
        if len(log) != after:
            raise WriteConflict
        log += map(json.dumps, entries)

    async def read(self, code, after=0, most=None):
        return [Entry(*json.loads(text)) for text in self.logs.get(code, [])[after:][:most]]

import asyncio

import pytest

from gamester.server.jobs import polled_jobs
from gamester.tables.errors import Refusal


class BlockedWorker:
    def __init__(self):
        self.jobs, self.unblocked = [], asyncio.Event()

    async def run(self, work, key, state):
        self.jobs.append(key)
        await self.unblocked.wait()
        return work(key, state)


def test_work_is_shared_bounded_and_cached(monkeypatch):
    async def scenario():
        monkeypatch.setattr(polled_jobs, "WORKER", worker := BlockedWorker())
        monkeypatch.setattr(polled_jobs, "MAX_CACHED", 4)
        jobs = polled_jobs.PolledJobs(lambda key, steps: (steps or 0) + 1, lambda steps: steps == 2)
        polls = [asyncio.create_task(jobs.poll(key)) for key in "aabcd"]
        with pytest.raises(Refusal) as refused:
            await asyncio.create_task(jobs.poll("e"))
        assert refused.value.code == "slow_down"
        worker.unblocked.set()
        assert await asyncio.gather(*polls) == [1] * 5
        assert [await jobs.poll("a") for _ in range(3)] == [2, 2, 2]
        assert await jobs.poll("e") == 1
        assert await jobs.poll("b") == 1  # it was the least recently used, and was evicted
        assert "".join(worker.jobs) == "abcdaeb"

    asyncio.run(scenario())

import asyncio
import os
import subprocess
import sys
import time

import pytest
from fakes import as_client

import gamester
from gamester.server.jobs.worker import Worker
from gamester.tables.errors import Refusal


def test_work_is_done_elsewhere_at_low_priority_and_refusals_come_back_whole():
    async def scenario():
        worker = Worker()
        assert await worker.run(os.getpid) != os.getpid()
        assert await worker.run(os.nice, 0) == min(19, os.nice(0) + 10)
        record = 'format=1\ngame="hannikin"\nplayers=["A","B"]\n[[deal]]\npack=""\nmoves=["B: x"]'
        with pytest.raises(gamester.BadRecord) as refused:
            await worker.run(gamester.replay, record)
        assert (refused.value.deal, refused.value.move) == (1, 1)
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            await worker.run(divmod, 1, 0)

    asyncio.run(scenario())


def test_a_full_queue_is_refused_and_then_empties():
    async def scenario():
        worker = Worker(max_jobs=2)
        jobs = [worker.run(abs, -number) for number in (1, 2, 3)]
        first, second, third = await asyncio.gather(*jobs, return_exceptions=True)
        assert (first, second, third.code) == (1, 2, "slow_down")
        assert await worker.run(abs, -4) == 4

    asyncio.run(scenario())


def test_a_worker_that_dies_or_overruns_is_replaced():
    async def scenario():
        worker = Worker()
        with pytest.raises(Refusal, match="could not finish"):
            await worker.run(os._exit, 1)
        assert await worker.run(abs, -1) == 1
        with pytest.raises(Refusal, match="could not finish"):
            await Worker(timeout=0.01).run(time.sleep, 600)

    asyncio.run(scenario())


def test_a_killed_server_leaves_no_busy_worker():
    program = """
import asyncio, os
from gamester.server.jobs.worker import WORKER
asyncio.run(WORKER.run(exec, "import time; print('busy', flush=True); time.sleep(100)"))
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], text=True, **pipes) as server:
        assert server.stdout.readline() == "busy\n"
        server.kill()
        # The worker shares these pipes, so they close only when it has gone too.
        assert server.communicate(timeout=60) == ("", "")


def test_a_job_that_does_not_end_holds_up_only_its_own_client(tmp_path):
    async def scenario():
        worker, flag = Worker(max_jobs=4), tmp_path / "go on"
        wait = f"import os, time\nwhile not os.path.exists({str(flag)!r}): time.sleep(0.01)"
        endless = as_client("noisy", worker.run(exec, wait))
        noisy = [as_client("noisy", worker.run(os.getpid)) for _ in range(3)]
        with pytest.raises(Refusal, match="queue of reviews"):
            await as_client("noisy", worker.run(os.getpid))
        quiet = await as_client("quiet", worker.run(os.getpid))
        flag.touch()
        await endless
        [other] = set(await asyncio.gather(*noisy))
        assert other != quiet
        assert await as_client("quiet", worker.run(os.getpid)) == quiet  # which has its caches

    asyncio.run(scenario())

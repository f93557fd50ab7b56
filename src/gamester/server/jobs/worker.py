"""Heavy work, done in processes of low priority so that it never slows a live table."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, ParamSpec, TypeVar

from gamester.core.errors import GamesterError, Phrase
from gamester.server.jobs.threads import run_to_the_end
from gamester.tables.errors import Refusal
from gamester.tables.fairness import CLIENT, FairLock, is_over_share

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_PROCESSES = 2
_NICENESS = 10
_BELOW_NORMAL_ON_WINDOWS = 0x4000


def queue_is_full() -> Refusal:
    problem = Phrase("The server's queue of reviews and studies is full. Try again in a moment.")
    return Refusal("slow_down", problem)


class Worker:
    """Processes that take clients in turn, each started by the first job that needs it.

    A client has one process at a time, so however long its job is, another is left for the rest.
    """

    def __init__(self, max_jobs: int = 16, timeout: float = 120) -> None:
        self._max_jobs = max_jobs
        self._owners: list[str] = []  # of the jobs that are running or waiting
        self._lock = FairLock(_PROCESSES)
        self._idle = [_Child(timeout) for _ in range(_PROCESSES)]  # the last used first
        self._pipe_threads = ThreadPoolExecutor(_PROCESSES, "worker")

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """The result of `work`, or its GamesterError. Arguments and results are pickled."""
        if is_over_share(self._owners, self._max_jobs):
            raise queue_is_full()
        self._owners.append(client := CLIENT.get())
        try:
            async with self._lock.turn():
                return await self._run_for(client, partial(work, *args, **kwargs))
        finally:
            self._owners.remove(client)

    async def _run_for(self, client: str, job: Callable[[], Result]) -> Result:
        # The process that did its last job has its record cached, and its review so far.
        child = max(self._idle, key=lambda each: each.last_client == client)
        child.last_client = client
        self._idle.remove(child)
        try:
            return await run_to_the_end(self._pipe_threads, partial(child.send_and_wait, job))
        finally:
            self._idle.insert(0, child)


class _Child:
    def __init__(self, timeout: float) -> None:
        self.last_client: str | None = None
        self._timeout = timeout
        self._started: tuple[BaseProcess, Connection] | None = None

    def send_and_wait(self, job: Callable[[], Result]) -> Result:
        if not (self._started and self._started[0].is_alive()):
            self._started = _start_process()
        process, pipe = self._started
        try:
            pipe.send(job)
            if not pipe.poll(self._timeout):
                raise TimeoutError
            result: Result
            result, error = pipe.recv()
        except (EOFError, OSError):
            process.kill()
            process.join()
            problem = Phrase("The server could not finish this work. Try again.")
            raise Refusal("unavailable", problem) from None
        if error:
            raise error
        return result


WORKER = Worker()


def _start_process() -> tuple[BaseProcess, Connection]:
    # Not a process pool, which cannot stop one job, and whose locks outlive a killed server.
    context = multiprocessing.get_context("spawn")
    parent_end, child_end = context.Pipe()
    process = context.Process(target=_run_jobs, args=(child_end,), name="worker", daemon=True)
    with child_end:
        process.start()
    return process, parent_end


def _run_jobs(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    _lower_priority()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_result_or_error(pipe.recv()))


def _result_or_error(job: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return job(), None
    except GamesterError as error:
        return None, error
    except Exception:
        return None, RuntimeError(traceback.format_exc())


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_ON_WINDOWS)
    else:
        os.nice(_NICENESS)


def _exit_with_parent() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)

"""Heavy work, done in a process of low priority so that it never slows a live table."""

import asyncio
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
from gamester.tables.errors import Refusal

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_NICENESS = 10
_BELOW_NORMAL_ON_WINDOWS = 0x4000


class Worker:
    """One process, started by the first job, which runs jobs in order.

    A job holds up those behind it, so long work is best sent in short steps.
    """

    def __init__(self, max_jobs: int = 16, timeout: float = 120) -> None:
        self._max_jobs, self._timeout = max_jobs, timeout
        self._jobs = 0
        self._pipe_thread = ThreadPoolExecutor(1, "worker")
        self._child: tuple[BaseProcess, Connection] | None = None

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """The result of `work`, or its GamesterError. Arguments and results are pickled."""
        if self._jobs >= self._max_jobs:
            raise Refusal("slow_down", Phrase("The server is busy. Try again in a moment."))
        self._jobs += 1
        try:
            job = partial(work, *args, **kwargs)
            return await asyncio.wrap_future(self._pipe_thread.submit(self._send_and_wait, job))
        finally:
            self._jobs -= 1

    def _send_and_wait(self, job: Callable[[], Result]) -> Result:
        if not (self._child and self._child[0].is_alive()):
            self._child = _start_process()
        process, pipe = self._child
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

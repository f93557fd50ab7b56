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
    """One worker, started by the first job, which takes jobs in the order of their coming.

    A job holds up those behind it, so long work is best sent a piece at a time.
    """

    def __init__(self, most_jobs: int = 16, most_seconds: float = 120) -> None:
        self._most_jobs, self._most_seconds = most_jobs, most_seconds
        self._jobs = 0
        self._courier = ThreadPoolExecutor(1, "workshop")
        self._worker: tuple[BaseProcess, Connection] | None = None

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """The result of `work`, or its GamesterError. All that goes either way is pickled."""
        if self._jobs >= self._most_jobs:
            raise Refusal("slow_down", Phrase("The server is busy. Try again in a moment."))
        self._jobs += 1
        try:
            job = partial(work, *args, **kwargs)
            return await asyncio.wrap_future(self._courier.submit(self._deliver, job))
        finally:
            self._jobs -= 1

    def _deliver(self, job: Callable[[], Result]) -> Result:
        if not (self._worker and self._worker[0].is_alive()):
            self._worker = _hire()
        process, pipe = self._worker
        try:
            pipe.send(job)
            if not pipe.poll(self._most_seconds):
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


def _hire() -> tuple[BaseProcess, Connection]:
    # Not a process pool, which cannot stop one job, and whose locks outlive a killed server.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs,), name="workshop", daemon=True)
    with theirs:
        process.start()
    return process, ours


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    _give_way()
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return job(), None
    except GamesterError as error:
        return None, error
    except Exception:
        return None, RuntimeError(traceback.format_exc())


def _give_way() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_ON_WINDOWS)
    else:
        os.nice(_NICENESS)


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)

"""Running batches of deals in other processes, or on a cluster."""

from __future__ import annotations

import signal
import threading
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TypeVar

from gamester.analysis.batches import Batch, PlayBatch, run_in_this_thread
from gamester.analysis.cluster import map_on_cluster
from gamester.core.errors import BadOption, GamesterError, Phrase

Item = TypeVar("Item")
Result = TypeVar("Result")
_MAX_JOBS_PER_CORE = 2  # more would only use up memory


@dataclass(frozen=True)
class Workers:
    """A `BatchRunner` for parallel work."""

    jobs: int | None = None  # the most processes to use; None or -1 for one to a core
    cluster: str | None = None  # the address of a Dask scheduler

    def __call__(self, play: PlayBatch, spans: Iterable[range]) -> Generator[Batch, None, None]:
        jobs = None if self.jobs == -1 else self.jobs
        if jobs is not None and jobs < 1:
            raise BadOption("bad_option", Phrase("The number of jobs must be at least 1."))
        if self.cluster is not None:
            return map_on_cluster(play, spans, self.cluster)
        return run_in_this_thread(play, spans) if jobs == 1 else map_on_cores(play, spans, jobs)


def map_on_cores(
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int | None = None
) -> Generator[Result, None, None]:
    import joblib  # type: ignore[import-untyped]

    cores = joblib.cpu_count()
    jobs = min(jobs or cores, _MAX_JOBS_PER_CORE * cores)
    parallel = joblib.Parallel(jobs, return_as="generator", batch_size=1)
    with _ignoring_sigint():
        batches = parallel(map(joblib.delayed(work), items))
    try:
        # Not `yield from`, which would close the batches before the warning is silenced.
        for batch in batches:  # noqa: UP028
            yield batch
    except BrokenExecutor:
        problem = Phrase("A worker process died: a bot ended it, or memory ran out.")
        raise GamesterError("worker_died", problem) from None
    finally:
        with warnings.catch_warnings(action="ignore"):  # that unread batches were dropped
            batches.close()


@contextmanager
def _ignoring_sigint() -> Iterator[None]:
    """Workers started here inherit this, so Ctrl-C prints no tracebacks. We stop them ourselves."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            stack.callback(signal.signal, signal.SIGINT, handler)
        yield

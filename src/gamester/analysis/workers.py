"""Running numbered deals in batches: in this thread, in processes, or on a cluster."""

from __future__ import annotations

import signal
import threading
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import NamedTuple

from gamester.analysis.cluster import map_on_cluster
from gamester.analysis.tally import Tally
from gamester.core.errors import BadOption, GamesterError, Phrase

# Long enough to outweigh the cost of sending a batch, and short enough for a progress bar.
_BATCH_SECONDS = 0.2
_MAX_BATCH = 5000
_MAX_JOBS_PER_CORE = 2  # more would only use up memory

Measure = Callable[[int], Sequence[int]]  # from a deal's number to its figures


class _Batch(NamedTuple):
    tallies: list[Tally]
    seconds: float


def tally_deals(
    measure: Measure, deals: int, jobs: int | None, cluster: str | None
) -> Generator[list[Tally], None, None]:
    """Running tallies of each figure. Batches are added in order, so no deal is ever skipped."""
    if jobs == -1:  # as joblib itself spells "all"
        jobs = None
    if jobs is not None and jobs < 1:
        raise BadOption("bad_option", Phrase("The number of jobs must be at least 1."))
    size = 1

    def spans() -> Iterator[range]:
        span = range(0)
        while span := range(span.stop, min(span.stop + size, deals)):
            yield span

    play = partial(_play, measure)
    if cluster is not None:
        batches = map_on_cluster(play, spans(), cluster)
    elif jobs == 1:
        batches = (play(span) for span in spans())
    else:
        batches = _map_on_cores(play, spans(), jobs)
    totals: list[Tally] = []
    with closing(batches):
        for tallies, seconds in batches:
            played = tallies[0].size
            fitting = int(played * _BATCH_SECONDS / max(seconds, 1e-6))
            size = max(1, min(fitting, 8 * played, _MAX_BATCH))
            totals = list(map(Tally.merged, totals, tallies)) if totals else tallies
            yield totals


def _play(measure: Measure, span: range) -> _Batch:
    began = time.perf_counter()
    tallies = [Tally.of(column) for column in zip(*map(measure, span), strict=True)]
    return _Batch(tallies, time.perf_counter() - began)


def _map_on_cores(
    play: Callable[[range], _Batch], spans: Iterable[range], jobs: int | None
) -> Generator[_Batch, None, None]:
    import joblib  # type: ignore[import-untyped]

    cores = joblib.cpu_count()
    jobs = min(jobs or cores, _MAX_JOBS_PER_CORE * cores)
    parallel = joblib.Parallel(jobs, return_as="generator", batch_size=1)
    with _ignoring_sigint():
        batches = parallel(map(joblib.delayed(play), spans))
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

"""Running tasks on a Dask cluster.

Not through joblib's Dask backend, which waits for ever if a task's workers or the scheduler die.
"""

import logging
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError
from typing import Any, TypeVar

import gamester
from gamester.analysis.extras import needing_extra
from gamester.core.errors import GamesterError, Phrase, quoted

_TIMEOUT = 10  # seconds, for the scheduler and then for its first worker

Task = TypeVar("Task")
Result = TypeVar("Result")


def map_on_cluster(
    work: Callable[[Task], Result], tasks: Iterable[Task], address: str
) -> Generator[Result, None, None]:
    """Results in order. Only a few tasks for each thread are submitted ahead."""
    with needing_extra("cluster"):
        import distributed
    dask: Any = distributed  # its own annotations are too few to check against
    log = logging.getLogger("distributed.client")
    log.addFilter(_has_no_traceback)
    try:
        dask.comm.get_address_host_port(address)  # an empty one would start a cluster of its own
        with dask.Client(address, timeout=_TIMEOUT, set_as_default=False) as client:
            _check_workers(client)
            max_pending = 3 * sum(client.nthreads().values())
            pending: deque[Any] = deque()
            for task in tasks:
                pending.append(client.submit(work, task, pure=False))
                if len(pending) >= max_pending:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
    except GamesterError:
        raise
    except (OSError, ValueError, RuntimeError, CancelledError, dask.KilledWorker) as error:
        problem = Phrase(
            "The Dask cluster at “{address}” cannot be used: {cause}",
            address=quoted(address),
            cause=error,
        )
        raise GamesterError("cluster_failed", problem) from error
    finally:
        log.removeFilter(_has_no_traceback)


def _has_no_traceback(record: logging.LogRecord) -> bool:
    """Dask logs one for a lost scheduler, which we report ourselves."""
    return not record.exc_info


def _check_workers(client: Any) -> None:
    """Another release might play other deals from the same seed."""

    def release() -> str | None:  # nested, so that it is sent whole to a worker without Gamester
        try:
            from gamester import __version__
        except ImportError:
            return None
        return __version__

    client.wait_for_workers(1, timeout=_TIMEOUT)
    releases = {client.run_on_scheduler(release), *client.run(release).values()}
    if releases != {gamester.__version__}:
        problem = Phrase(
            "Install Gamester {version} on the cluster’s scheduler and on every worker.",
            version=gamester.__version__,
        )
        raise GamesterError("cluster_failed", problem)

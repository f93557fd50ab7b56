"""Bots and heavy work on the event loop itself. The page has another thread, and does not wait."""

import asyncio
import pickle
from collections.abc import Callable
from functools import cached_property
from typing import Any

from gamester.catalogue import all_games
from gamester.core.precomputed import precomputed
from gamester.routing import Key, PolledJob, Result, State
from gamester.tables.timing.bot_runner import Queue
from gamester.web.query import setup_from_query

_DELAY_SECONDS = 0.02  # in which the last move is sent to the page


class InlineBotRunner:
    def run(self, queue: Queue, work: Callable[[], Result]) -> asyncio.Future[Result]:
        async def later() -> Result:
            await asyncio.sleep(_DELAY_SECONDS)
            return work()

        return asyncio.create_task(later())


class LongJob(Exception):
    """This request would hold up the tables, and belongs in the worker for long jobs."""


@precomputed
def usual_results() -> bytes:
    """Each game's usual odds. Pickled, to be read only when needed."""
    from gamester.analysis.odds import odds_of
    from gamester.analysis.study import odds_job

    setups = [setup_from_query(game, {}) for game in all_games().values()]
    odds = {(odds_job, setup): odds_of(setup) for setup in setups}
    return pickle.dumps(odds, protocol=5)


class InlineJobs:
    def __init__(self, runs_long_jobs: bool) -> None:
        self._runs_long_jobs = runs_long_jobs

    @cached_property
    def _states(self) -> dict[tuple[object, object], Any]:
        """By a job's step, and its key."""
        return dict(pickle.loads(usual_results()))

    async def on_thread(self, work: Callable[[], Result]) -> Result:
        return work()

    async def poll(self, job: PolledJob[Key, State], key: Key) -> State | None:
        state: State | None = self._states.get((job.step, key))
        if state is None or not job.finished(state):
            if not self._runs_long_jobs:
                raise LongJob
            state = self._states[job.step, key] = job.step(key, state)
        return state

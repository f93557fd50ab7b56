"""Playing numbered deals in batches, and adding up their figures.

The caller says where the batches run, so that this works where there are no threads.
"""

import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from gamester.analysis.tally import Tally

# Long enough to outweigh the cost of sending a batch, and short enough for a progress bar.
_BATCH_SECONDS = 0.2
_MAX_BATCH = 5000


class Batch(NamedTuple):
    tallies: list[Tally]
    seconds: float


Measure = Callable[[int], Sequence[int]]  # from a deal's number to its figures
PlayBatch = Callable[[range], Batch]
BatchRunner = Callable[[PlayBatch, Iterable[range]], Generator[Batch, None, None]]  # in order


def run_in_this_thread(play: PlayBatch, spans: Iterable[range]) -> Generator[Batch, None, None]:
    return (play(span) for span in spans)


def tally_deals(
    measure: Measure, deals: int, runner: BatchRunner
) -> Generator[list[Tally], None, None]:
    """Running tallies of each figure. Batches are added in order, so no deal is ever skipped."""
    size = 1

    def spans() -> Iterator[range]:
        span = range(0)
        while span := range(span.stop, min(span.stop + size, deals)):
            yield span

    batches = runner(partial(_play, measure), spans())
    totals: list[Tally] = []
    with closing(batches):
        for tallies, seconds in batches:
            played = tallies[0].size
            fitting = int(played * _BATCH_SECONDS / max(seconds, 1e-6))
            size = max(1, min(fitting, 8 * played, _MAX_BATCH))
            totals = list(map(Tally.merged, totals, tallies)) if totals else tallies
            yield totals


def _play(measure: Measure, span: range) -> Batch:
    began = time.perf_counter()
    tallies = [Tally.of(column) for column in zip(*map(measure, span), strict=True)]
    return Batch(tallies, time.perf_counter() - began)

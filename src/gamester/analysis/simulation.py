"""Many single deals between bots: what each seat gains, and what a change of rules does to it."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from functools import partial
from operator import sub
from typing import NamedTuple

from gamester.analysis.batches import BatchRunner, run_in_this_thread, tally_deals
from gamester.analysis.family import fewest_deals
from gamester.analysis.tally import Estimate, Tally
from gamester.analysis.trial import MAX_DEALS, BotFactory, Counter, Trial
from gamester.core.errors import BadOption, Phrase, quoted
from gamester.core.setup import Setup


class Results(NamedTuple):
    deals: int
    seats: list[Estimate]  # chips gained in a deal, from eldest to dealer
    counts: dict[str, Estimate]  # the mean of each counter


class Rotation(NamedTuple):
    deals: int  # shuffles, each played once for each seat
    bots: list[Estimate]  # chips gained in a deal, in the order in which the bots were given


class Comparison(NamedTuple):
    deals: int
    first: list[Estimate]
    second: list[Estimate]
    difference: list[Estimate]  # the second less the first, deal by deal


def simulate(
    setup: Setup,
    bots: Sequence[str | BotFactory],
    *,
    deals: int,
    seed: int,
    counters: Mapping[str, Counter] | None = None,
    runner: BatchRunner = run_in_this_thread,
) -> Results:
    """The final results of `simulating`."""
    steps = simulating(setup, bots, deals=deals, seed=seed, counters=counters, runner=runner)
    return deque(steps, maxlen=1).pop()


def simulating(
    setup: Setup,
    bots: Sequence[str | BotFactory],
    *,
    deals: int,
    seed: int,
    counters: Mapping[str, Counter] | None = None,
    runner: BatchRunner = run_in_this_thread,
) -> Generator[Results, None, None]:
    """The results so far, a few times a second. Each is what a run of that many deals gives.

    By default deals are played in the caller's thread, and only while it waits. For processes or
    a cluster, pass `workers.Workers` as the runner.
    """
    _check_deals(deals)
    counters = dict(counters or {})
    measure = partial(_gains_and_counts, Trial(setup, bots), [*counters.values()], seed)
    count = len(setup.players)
    with closing(tally_deals(measure, deals, runner)) as steps:
        for tallies in steps:
            means = _estimates(tallies, setup)
            counts = dict(zip(counters, means[count:], strict=True))
            yield Results(tallies[0].size, means[:count], counts)


def rotating(
    setup: Setup,
    bots: Sequence[str | BotFactory],
    *,
    deals: int,
    seed: int,
    runner: BatchRunner = run_in_this_thread,
) -> Generator[Rotation, None, None]:
    """As `simulating`, with each shuffle played once for every turn of the bots round the table."""
    _check_deals(deals)
    count = len(setup.players)
    trials = [Trial(setup, [*bots[-turn:], *bots[:-turn]]) for turn in range(count)]
    with closing(tally_deals(partial(_gains_in_all_seats, trials, seed), deals, runner)) as steps:
        for tallies in steps:
            sums = _estimates(tallies, setup)
            yield Rotation(tallies[0].size, [Estimate(m / count, ci / count) for m, ci in sums])


def comparing(
    first: Setup,
    second: Setup,
    bots: Sequence[str | BotFactory],
    *,
    deals: int,
    seed: int,
    runner: BatchRunner = run_in_this_thread,
) -> Generator[Comparison, None, None]:
    """As `simulating`, for two sets of rules played with the same shuffles and the same bots."""
    _check_deals(deals)
    count = len(first.players)
    if len(second.players) != count:
        raise BadOption("bad_players", Phrase("Both sets of rules need the same players."))
    measure = partial(_paired_gains, Trial(first, bots), Trial(second, bots), seed)
    with closing(tally_deals(measure, deals, runner)) as steps:
        for tallies in steps:
            means = _estimates(tallies, first, second)
            yield Comparison(tallies[0].size, means[:count], means[count:-count], means[-count:])


def _estimates(tallies: list[Tally], *setups: Setup) -> list[Estimate]:
    fewest = fewest_deals(*setups)
    return [tally.estimate(fewest) for tally in tallies]


def _gains_and_counts(trial: Trial, counters: list[Counter], seed: int, number: int) -> list[int]:
    deals = trial.play(seed, number)
    return deals[-1].balances + [counter(deals) for counter in counters]


def _gains_in_all_seats(trials: list[Trial], seed: int, number: int) -> list[int]:
    """The interval is taken over these sums, in which the luck of the cards largely cancels."""
    tables = [trial.play(seed, number)[-1].balances for trial in trials]
    by_bot = [gains[turn:] + gains[:turn] for turn, gains in enumerate(tables)]
    return [*map(sum, zip(*by_bot, strict=True))]


def _paired_gains(first: Trial, second: Trial, seed: int, number: int) -> list[int]:
    before, after = (trial.play(seed, number)[-1].balances for trial in (first, second))
    return [*before, *after, *map(sub, after, before)]


def _check_deals(deals: int) -> None:
    if not 1 <= deals <= MAX_DEALS:
        problem = Phrase(
            "The number of deals must be from 1 to {most}, not {deals}.",
            most=MAX_DEALS,
            deals=quoted(deals),
        )
        raise BadOption("bad_option", problem)

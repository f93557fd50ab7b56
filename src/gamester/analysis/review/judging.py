"""Whether one decision was a mistake, from that player's view alone."""

import random
from collections.abc import Callable, Generator, Iterator
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from gamester.bots.assessment import Valuation, pooled
from gamester.bots.expert import Expert, expert_strategy
from gamester.core.errors import Phrase
from gamester.core.moves import Move
from gamester.core.view import View

# Student's t at 99.5%, by the number of repeated assessments so far.
_STANDARD_ERRORS = {2: 63.66, 3: 9.92, 4: 5.84, 5: 4.60, 6: 4.03, 7: 3.71}

Opinion = dict[Move, Valuation]  # best first
Result = TypeVar("Result")
Steps = Generator[None, None, Result]  # pauses between opinions, so that other work can be done


def finish(steps: Steps[Result]) -> Result:
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: Result = stop.value
        return result


class Verdict(NamedTuple):
    best: Move
    cost: float
    reason: Phrase


class Comparison(NamedTuple):
    better: Move
    worse: Move
    gap: float  # in value, and never negative
    clear: bool  # the gap is large enough to count, and beyond sampling noise
    reason: Phrase


class Judge:
    def __init__(self) -> None:
        self.assessments = 0  # calls to the expert so far

    def verdict(
        self, view: View, made: Move, min_cost: float, is_required: Callable[[Move], bool]
    ) -> Steps[Verdict | None]:
        """None unless a required move was better by `min_cost`, beyond sampling noise."""
        opinions = self._opinions(view)
        first = next(opinions)
        ranked = [each for move, each in first.items() if move == made or is_required(move)]
        if ranked[0].value - first[made].value < min_cost:
            return None
        best = expert_strategy(view.setup).improvement(first[made], ranked).move
        found = yield from _measured(view, best, made, min_cost, first, opinions)
        return Verdict(best, found.gap, found.reason) if found.clear else None

    def compare(self, view: View, one: Move, other: Move, min_cost: float) -> Comparison:
        opinions = self._opinions(view)
        first = next(opinions)
        better, worse = (move for move in first if move in (one, other))
        return finish(_measured(view, better, worse, min_cost, first, opinions))

    def _opinions(self, view: View) -> Iterator[Opinion]:
        seeds = random.Random(f"{view.deal_number} {len(view.events)}")
        while True:
            self.assessments += 1
            yield {each.move: each for each in Expert(seeds.getrandbits(64)).value_moves(view)}


def _measured(
    view: View, better: Move, worse: Move, min_cost: float, first: Opinion, more: Iterator[Opinion]
) -> Steps[Comparison]:
    """The best of many noisy values is biased upwards, so the gap is measured afresh."""
    fresh: list[Opinion] = []
    clear = False
    while not clear and len(fresh) < max(_STANDARD_ERRORS):
        yield
        fresh.append(again := next(more))
        gaps = [each[better].value - each[worse].value for each in fresh]
        if fmean(gaps) < min_cost:
            break
        nothing_is_sampled = all(again[move].value == first[move].value for move in first)
        clear = nothing_is_sampled or _is_significant(gaps)
    # The reason is made from the same opinions as the gap, so that their figures agree.
    means = (pooled([each[move] for each in fresh]) for move in (better, worse))
    high, low = sorted(means, key=lambda each: -each.value)
    reason = expert_strategy(view.setup).explain_difference(view, high, low)
    return Comparison(high.move, low.move, high.value - low.value, clear, reason)


def _is_significant(gaps: list[float]) -> bool:
    count = len(gaps)
    return count > 1 and fmean(gaps) > _STANDARD_ERRORS[count] * stdev(gaps) / sqrt(count)

"""Whether one decision was a mistake, from that player's view alone."""

import random
from collections.abc import Callable
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from gamester.bots.assessment import Assessment
from gamester.bots.expert import Expert
from gamester.core.moves import Move
from gamester.core.view import View

# Student's t at 99.5%, by the number of repeated assessments so far.
_STANDARD_ERRORS = {2: 63.66, 3: 9.92, 4: 5.84, 5: 4.60, 6: 4.03, 7: 3.71}


class Verdict(NamedTuple):
    made: Assessment
    best: Assessment
    cost: float


class Judge:
    def __init__(self) -> None:
        self.assessments = 0  # calls to the expert so far

    def verdict(
        self, view: View, made: Move, min_cost: float, is_required: Callable[[Move], bool]
    ) -> Verdict | None:
        """None unless a required move was better by `min_cost`, beyond sampling noise."""
        seeds = random.Random(f"{view.deal_number} {len(view.events)}")
        first = self._assess(view, seeds)
        best = next(move for move in first if move == made or is_required(move))
        if first[best].value - first[made].value < min_cost:
            return None
        # The best of many noisy values is biased upwards, so the gap is measured afresh.
        gaps: list[float] = []
        while len(gaps) < max(_STANDARD_ERRORS):
            again = self._assess(view, seeds)
            gaps.append(again[best].value - again[made].value)
            if fmean(gaps) < min_cost:
                break
            nothing_is_sampled = all(again[move].value == first[move].value for move in first)
            if nothing_is_sampled or _is_significant(gaps):
                return Verdict(first[made], first[best], fmean(gaps))
        return None

    def _assess(self, view: View, seeds: random.Random) -> dict[Move, Assessment]:
        self.assessments += 1
        return {each.move: each for each in Expert(seeds.getrandbits(64)).assess(view)}


def _is_significant(gaps: list[float]) -> bool:
    count = len(gaps)
    return count > 1 and fmean(gaps) > _STANDARD_ERRORS[count] * stdev(gaps) / sqrt(count)

"""Means and their intervals, from running sums in constant memory."""

from __future__ import annotations

import math
from collections.abc import Iterable
from operator import mul
from statistics import NormalDist
from typing import NamedTuple

_Z95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    mean: float
    ci95: float  # half the width of the 95% interval; infinite after one deal

    @property
    def is_clear_of_zero(self) -> bool:
        return abs(self.mean) > self.ci95


class Tally(NamedTuple):
    """Integers add exactly, so the result does not depend on how the deals were batched."""

    size: int = 0
    total: int = 0
    squares: int = 0

    @classmethod
    def of(cls, values: Iterable[int]) -> Tally:
        sample = list(values)
        return cls(len(sample), sum(sample), sum(map(mul, sample, sample)))

    def merged(self, other: Tally) -> Tally:
        return Tally(self.size + other.size, self.total + other.total, self.squares + other.squares)

    def estimate(self) -> Estimate:
        size, total, squares = self
        if size < 2:
            return Estimate(total / size, math.inf)
        variance = (size * squares - total * total) / (size * (size - 1))
        return Estimate(total / size, _Z95 * math.sqrt(variance / size))

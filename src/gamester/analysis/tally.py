"""Means and their intervals, from running sums in constant memory."""

from __future__ import annotations

import math
from collections.abc import Iterable
from operator import add, mul
from typing import NamedTuple

from gamester.analysis.intervals import FEWEST_FOR_INTERVAL, mean_ci95


class Estimate(NamedTuple):
    mean: float
    ci95: float  # half the width of the 95% interval; infinite where the sample supports none

    @property
    def has_interval(self) -> bool:
        return math.isfinite(self.ci95)

    @property
    def is_clear_of_zero(self) -> bool:
        return abs(self.mean) > self.ci95

    def to_json(self) -> dict[str, float | None]:
        return {"mean": self.mean, "ci95": self.ci95 if self.has_interval else None}


class Tally(NamedTuple):
    """Integers add exactly, so the result does not depend on how the deals were batched."""

    size: int = 0
    total: int = 0
    squares: int = 0
    cubes: int = 0

    @classmethod
    def of(cls, values: Iterable[int]) -> Tally:
        sample = list(values)
        squares = [*map(mul, sample, sample)]
        return cls(len(sample), sum(sample), sum(squares), sum(map(mul, squares, sample)))

    def merged(self, other: Tally) -> Tally:
        return Tally(*map(add, self, other))

    def estimate(self, fewest: int = FEWEST_FOR_INTERVAL) -> Estimate:
        """A small sample has no interval. Nor has one that never varied, though the next may."""
        size, total, squares, cubes = self
        spread = size * squares - total**2
        if size < fewest or not spread:
            return Estimate(total / size, math.inf)
        asymmetry = size**2 * cubes - 3 * size * total * squares + 2 * total**3
        variance, skewness = spread / (size * (size - 1)), asymmetry / spread**1.5
        return Estimate(total / size, mean_ci95(variance, skewness, size))

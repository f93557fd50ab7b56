"""The expert's value for a move: with the figures behind it, and with its reason."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from types import MappingProxyType
from typing import NamedTuple

from gamester.core.errors import Phrase
from gamester.core.moves import Move


class Valuation(NamedTuple):
    move: Move
    value: float  # chips that the seat can expect to gain, from now to the end of the deal
    figures: Mapping[str, float] = MappingProxyType({})  # what its strategy explains the value by
    exact: bool = False  # with best play the seat gains no less, whatever the others do


def pooled(opinions: Sequence[Valuation]) -> Valuation:
    """The mean of several valuations of one move."""
    shared = set.intersection(*({*each.figures} for each in opinions))
    return Valuation(
        opinions[0].move,
        fmean(each.value for each in opinions),
        {name: fmean(each.figures[name] for each in opinions) for name in shared},
        all(each.exact for each in opinions),
    )


class Assessment(NamedTuple):
    move: Move
    value: float
    reason: Phrase


class ExactAssessment(Assessment):
    """Of an exact valuation, so its value is a promise."""

    __slots__ = ()

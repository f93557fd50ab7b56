"""Where one hand's total ends up, by counting every way to draw it.

What others have drawn unseen changes nothing, so these chances are the same in every seat.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

# The chance of each final total, from 0 to the target. A bust ranks lowest, so it is total 0.
FinalTotals = tuple[float, ...]
BUST = 0

ValueCounts = tuple[tuple[int, int], ...]  # each value in the pack, and how many cards have it

_Hand = tuple[int, ...]  # the values held, in order of size


class Paths(NamedTuple):
    """The totals of a player who draws until they reach or pass the target."""

    target: int
    dealt: Mapping[int, float]
    steps: Mapping[tuple[int, int], float]  # the chance of drawing from one total to another


class Chances(NamedTuple):
    """From one total, over all the hands that make it."""

    bust: float  # with the next card
    hitter: float  # with the next card
    hitter_in_the_end: float  # for one who never sticks short of it


@cache
def paths(target: int, cards_each: int, pack: ValueCounts) -> Paths:
    dealt: dict[int, float] = defaultdict(float)
    steps: dict[tuple[int, int], float] = defaultdict(float)
    for hand, chance in _open_hands(target, cards_each, pack).items():
        before = sum(hand)
        for value, share in _next_values(hand, pack):
            if len(hand) >= cards_each:
                steps[before, before + value] += chance * share
            elif len(hand) == cards_each - 1:
                dealt[before + value] += chance * share
    return Paths(target, dict(dealt), dict(steps))


def chances_by_total(target: int, cards_each: int, pack: ValueCounts) -> dict[int, Chances]:
    hits: dict[_Hand, float] = {}
    weighted: dict[int, list[tuple[float, Chances]]] = defaultdict(list)
    for hand, chance in reversed(_open_hands(target, cards_each, pack).items()):
        if len(hand) < cards_each:
            break
        short = target - sum(hand)
        cards = _next_values(hand, pack)
        bust = sum(share for value, share in cards if value > short)
        hitter = sum(share for value, share in cards if value == short)
        later = sum(share * hits[_with(hand, value)] for value, share in cards if value < short)
        hits[hand] = hitter + later
        weighted[sum(hand)].append((chance, Chances(bust, hitter, hits[hand])))
    return {total: _mean(weighted[total]) for total in sorted(weighted)}


def sticking_at(ways: Paths, threshold: int) -> FinalTotals:
    """How a player ends who draws while their total is under `threshold`."""
    ends = [(total, chance) for total, chance in ways.dealt.items() if total >= threshold]
    ends += [
        (to, chance) for (before, to), chance in ways.steps.items() if before < threshold <= to
    ]
    finish = [0.0] * (ways.target + 1)
    for total, chance in ends:
        finish[total if total <= ways.target else BUST] += chance
    return tuple(finish)


def _mean(weighted: Sequence[tuple[float, Chances]]) -> Chances:
    weights, chances = zip(*weighted, strict=True)
    return Chances(*(fmean(column, weights) for column in zip(*chances, strict=True)))


@cache
def _open_hands(target: int, cards_each: int, pack: ValueCounts) -> dict[_Hand, float]:
    """Every hand that may get another card, shortest first, and the chance of ever holding it."""
    found: dict[_Hand, float] = {}
    hands: dict[_Hand, float] = {(): 1.0}
    while hands:
        found |= hands
        longer: dict[_Hand, float] = defaultdict(float)
        for hand, chance in hands.items():
            short = target - sum(hand)
            for value, share in _next_values(hand, pack):
                if value < short or len(hand) + 1 < cards_each:
                    longer[_with(hand, value)] += chance * share
        hands = longer
    return found


def _next_values(hand: _Hand, pack: ValueCounts) -> list[tuple[int, float]]:
    unseen = sum(copies for _, copies in pack) - len(hand)
    return [
        (value, left / unseen) for value, copies in pack if (left := copies - hand.count(value))
    ]


def _with(hand: _Hand, value: int) -> _Hand:
    return tuple(sorted((*hand, value)))

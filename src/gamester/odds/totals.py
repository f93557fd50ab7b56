"""The One-and-Thirty family: where one hand's total ends up, by counting every way to draw it.

What others have drawn unseen changes nothing, so these chances are the same in every seat.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from gamester.games._counting import VALUES

# The chance of each final total, from 0 to the target. A bust ranks lowest, so it is total 0.
Finish = tuple[float, ...]
BUST = 0


class Paths(NamedTuple):
    """The totals of a player who draws until they reach or pass the target."""

    target: int
    dealt: Mapping[int, float]
    steps: Mapping[tuple[int, int], float]  # the chance of drawing from one total to another


class NextCard(NamedTuple):
    bust: float
    hitter: float


@cache
def paths(target: int, cards_each: int, ace: int) -> Paths:
    in_pack = Counter(VALUES[ace])
    dealt: dict[int, float] = defaultdict(float)
    steps: dict[tuple[int, int], float] = defaultdict(float)
    hands: dict[tuple[int, ...], float] = {(): 1.0}  # the values held, in order of size
    size = 0
    while hands:
        longer: dict[tuple[int, ...], float] = defaultdict(float)
        for hand, chance in hands.items():
            before = sum(hand)
            for value, copies in in_pack.items():
                if left := copies - hand.count(value):
                    share = chance * left / (in_pack.total() - size)
                    if size + 1 == cards_each:
                        dealt[before + value] += share
                    elif size >= cards_each:
                        steps[before, before + value] += share
                    if size + 1 < cards_each or before + value < target:
                        longer[tuple(sorted((*hand, value)))] += share
        hands = longer
        size += 1
    return Paths(target, dict(dealt), dict(steps))


def next_card(ways: Paths) -> dict[int, NextCard]:
    """What one more card does to each total, over all the hands that can make that total."""
    onward: dict[int, dict[int, float]] = defaultdict(dict)
    for (before, after), chance in sorted(ways.steps.items()):
        onward[before][after] = chance
    return {
        before: NextCard(
            sum(chance for after, chance in to.items() if after > ways.target) / sum(to.values()),
            to.get(ways.target, 0.0) / sum(to.values()),
        )
        for before, to in onward.items()
    }


def sticking_at(ways: Paths, enough: int) -> Finish:
    """How a player ends who draws while their total is under `enough`."""
    ends = [(total, chance) for total, chance in ways.dealt.items() if total >= enough]
    ends += [(to, chance) for (before, to), chance in ways.steps.items() if before < enough <= to]
    finish = [0.0] * (ways.target + 1)
    for total, chance in ends:
        finish[total if total <= ways.target else BUST] += chance
    return tuple(finish)

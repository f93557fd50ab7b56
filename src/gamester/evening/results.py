"""Who won what. A person is a number that is theirs for good, and never a name or a seat."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from gamester.core.names import fold
from gamester.words import Words

# Play after a longer gap than this is another evening's. No date is involved, so neither midnight
# nor a time zone can split one.
EVENING_GAP_HOURS = 8
EVENING_GAP = EVENING_GAP_HOURS * 3600


@dataclass(slots=True)
class Result:
    """What a stretch of play, such as a deal or a match, came to. The lists go by `people`."""

    began_at: float
    ended_at: float
    people: Sequence[int]
    chips: Sequence[int]
    refunds: Sequence[int]  # shares of an unwon pot, with which the chips sum to zero
    is_settled: bool = False


AnyResult = TypeVar("AnyResult", bound=Result)


def by_evening(results: Iterable[AnyResult]) -> list[list[AnyResult]]:
    """The results come in the order of play."""
    evenings: list[list[AnyResult]] = []
    for result in results:
        if not evenings or _are_evenings_apart(evenings[-1][-1], result):
            evenings.append([])
        evenings[-1].append(result)
    return evenings


def last_evening(results: Sequence[AnyResult]) -> Sequence[AnyResult]:
    """The last of `by_evening`, found without reading those before it."""
    for first in range(len(results) - 1, 0, -1):
        if _are_evenings_apart(results[first - 1], results[first]):
            return results[first:]
    return results


def _are_evenings_apart(earlier: Result, later: Result) -> bool:
    return later.began_at - earlier.ended_at > EVENING_GAP


@dataclass(slots=True)
class Totals:
    chips: int = 0
    refunds: int = 0


def totals_of(results: Iterable[Result], same_as: Mapping[int, int]) -> dict[int, Totals]:
    """By person. `same_as` has the numbers that have turned out to be another person's."""
    totals: dict[int, Totals] = defaultdict(Totals)
    for result in results:
        for person, chips, refund in zip(result.people, result.chips, result.refunds, strict=True):
            own = totals[same_as.get(person, person)]
            own.chips += chips
            own.refunds += refund
    return totals


class Person(NamedTuple):
    name: str
    has_gone: bool


def labels(people: Mapping[int, Person], words: Words) -> dict[int, str]:
    """Names that tell them apart. Of namesakes, the latest who is still here has the plain one."""
    namesakes: Counter[str] = Counter()
    shown = {}
    for number in sorted(people, key=lambda number: (people[number].has_gone, -number)):
        name = people[number].name
        if not (before := namesakes[fold(name)]):
            shown[number] = name
        elif before == 1:
            shown[number] = words.say("{name} (earlier)", name=name)
        else:
            shown[number] = words.say("{name} (earlier, {n})", name=name, n=before)
        namesakes[fold(name)] += 1
    return shown

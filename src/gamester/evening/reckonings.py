"""Settling up. A reckoning is what one evening has left unsettled."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from gamester.core.view import plain
from gamester.evening.results import EVENING_GAP, AnyResult, Result, totals_of
from gamester.scene.chip_value import ChipValue
from gamester.scene.settlement import Settlement, squared_settlement
from gamester.words import Words

MOST_SHOWN = 5  # of the evenings that were never settled; the latest


class Naming(NamedTuple):
    names: Mapping[int, str]  # the same on every evening, or two lists would disagree
    same_as: Mapping[int, int]


def settle(
    results: Sequence[Result], naming: Naming, value: ChipValue | None, words: Words
) -> Settlement:
    totals = totals_of(results, naming.same_as)
    names = [naming.names[number] for number in totals]
    balances = [each.chips + each.refunds for each in totals.values()]
    pot = sum(each.refunds for each in totals.values())
    return squared_settlement(names, balances, pot, value, words)


def reckonings_json(
    evenings: Sequence[Sequence[AnyResult]],
    mark: Callable[[Sequence[AnyResult]], object],
    naming: Naming,
    now: float,
    value: ChipValue | None,
    words: Words,
) -> dict[str, Any]:
    """The latest first. `mark` gives what a page must send back to mark those results settled."""
    unsettled = ([each for each in evening if not each.is_settled] for evening in evenings)
    owing = [pair for pair in zip(unsettled, evenings, strict=True) if pair[0]]
    return {
        "reckonings": [
            {
                "at": evening[0].began_at,
                "tonight": now - evening[-1].ended_at <= EVENING_GAP,
                "mark": mark(results),
                "settlement": plain(settle(results, naming, value, words)),
            }
            for results, evening in reversed(owing[-MOST_SHOWN:])
        ],
        "older": max(0, len(owing) - MOST_SHOWN),
    }

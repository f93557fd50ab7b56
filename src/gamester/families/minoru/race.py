"""A finished race's rows, and how long pages take to show them. Times are in `Pace.row`s."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gamester.core.events import Event
from gamester.games.minoru import HORSES

CARD_BEATS = 0.3  # for each card of a row that could end the race
BANKER_BEATS = 2  # a row waits this long for a person to turn it, and otherwise for one beat


class RaceRow(NamedTuple):
    event: int  # its place in the deal's log
    could_end: bool  # judged by where the horses stood before it, so it gives no card away


def race_rows(events: Iterable[Event], steps: Sequence[int]) -> list[RaceRow]:
    rows, positions = [], (0,) * len(steps)
    for place, event in enumerate(events):
        if event.kind == "row":
            could_end = any(at + 1 == home for at, home in zip(positions, steps, strict=True))
            rows.append(RaceRow(place, could_end))
        positions = event.detail("positions", positions)
    return rows


def beats_to_finish(rows: Sequence[RaceRow], wait: float) -> float:
    """From the turning of the first of these rows."""
    cards = len(HORSES) * sum(row.could_end for row in rows)
    return wait * (len(rows) - 1) + CARD_BEATS * cards + 1

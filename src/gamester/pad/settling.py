"""What has been paid on a pad, and so what is still owed.

A mark holds the amounts that changed hands, and not which deals they were for. So a later
correction to a settled deal leaves exactly the difference owing, on that deal's evening.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gamester.evening.reckonings import Naming, reckonings_json
from gamester.evening.results import Result, by_evening, labels, totals_of
from gamester.pad.score_pad import ScorePad
from gamester.routing import Json
from gamester.scene.chip_value import read_chip_value
from gamester.tables.log.entries import Data, entry
from gamester.tables.log.state import Cursor, Part
from gamester.words import Words

_TIME = float | int


class Mark(NamedTuple):
    at: float
    paid: Result  # it cancels what was owed for the play between its two times


class Settling(Part):
    def __init__(self, cursor: Cursor) -> None:
        super().__init__(cursor)
        self.chip_value = ""  # as typed
        self.marks: dict[int, Mark] = {}  # by their places in the log

    @entry("pad_chip_value", {"value": str})
    def _set_chip_value(self, data: Data) -> None:
        self.chip_value = data["value"]

    @entry("pad_settled", {"began": _TIME, "ended": _TIME, "people": list, "chips": list})
    def _mark(self, data: Data) -> None:
        paid = [-chips for chips in data["chips"]]
        result = Result(data["began"], data["ended"], data["people"], paid, [0] * len(paid))
        self.marks[self.cursor.position] = Mark(self.cursor.now, result)

    @entry("pad_unsettled", {"id": int})
    def _unmark(self, data: Data) -> None:
        del self.marks[data["id"]]

    def evenings(self, pad: ScorePad) -> list[list[Result]]:
        """Each has its payments among its results, and is settled if they leave nothing owing."""
        results = pad.results + [mark.paid for mark in self.marks.values()]
        return [
            evening if owed(evening) else [replace(each, is_settled=True) for each in evening]
            for evening in by_evening(sorted(results, key=lambda each: each.ended_at))
        ]

    def covered(self, pad: ScorePad) -> dict[int, int]:
        """What the play that has been settled comes to now."""
        spans = [(mark.paid.began_at, mark.paid.ended_at) for mark in self.marks.values()]
        return owed([r for r in pad.results if any(a <= r.ended_at <= b for a, b in spans)])

    def to_json(self, pad: ScorePad, now: float, words: Words) -> Json:
        """No transfers while a deal is uncounted, since they would be wrong."""
        evenings = [] if pad.uncounted else self.evenings(pad)
        naming, value = Naming(labels(pad.people, words), {}), read_chip_value(self.chip_value)
        last = max(self.marks, default=None)
        undo = None if last is None else {"id": last, "at": self.marks[last].at}
        return reckonings_json(evenings, mark_for, naming, now, value, words) | {"undo": undo}


def owed(results: Sequence[Result]) -> dict[int, int]:
    """To each person who is not square, with any pot handed back."""
    totals = sorted(totals_of(results, {}).items())
    return {person: chips for person, own in totals if (chips := own.chips + own.refunds)}


def mark_for(evening: Sequence[Result]) -> Json:
    """The fields of the entry that settles it."""
    chips = owed(evening)
    began, ended = min(each.began_at for each in evening), evening[-1].ended_at
    return {"began": began, "ended": ended, "people": [*chips], "chips": [*chips.values()]}

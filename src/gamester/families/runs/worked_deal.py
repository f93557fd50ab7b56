"""The worked deals of Manille and Comet, without the passes in the middle of a run."""

from itertools import pairwise

from gamester.rulebook.worked import WorkedDealStyle
from gamester.scene import Line


class RunsWorkedDeal(WorkedDealStyle):
    ends = WorkedDealStyle.ends | {"lead"}

    def lines_to_show(self, lines: list[Line]) -> list[Line]:
        # The next card shows well enough who had to pass.
        return [a for a, b in pairwise(lines) if (a.kind, b.kind) != ("pass", "play")] + lines[-1:]

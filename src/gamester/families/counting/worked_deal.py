"""The counting games' worked deals: each player's turn is a step."""

from gamester.rulebook.worked import WorkedDealStyle
from gamester.scene import Line


class CountingWorkedDeal(WorkedDealStyle):
    starts = WorkedDealStyle.starts | {"bone", "answered", "showdown"}
    ends = WorkedDealStyle.ends | {"stick"}
    pictured = WorkedDealStyle.pictured | {"bone", "drew"}

    def starts_step(self, previous: Line, line: Line) -> bool:
        first_turn = previous.kind == "paid" and line.kind in ("drew", "stick")  # after the Bone
        return first_turn or super().starts_step(previous, line)

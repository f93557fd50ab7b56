"""Minoru's worked deal: each row of the race is a step."""

from gamester.rulebook.worked import WorkedDealStyle

_ROWS = {"stepped", "tied"}


class MinoruWorkedDeal(WorkedDealStyle):
    starts = WorkedDealStyle.starts | _ROWS | {"finished"}
    pictured = WorkedDealStyle.pictured | _ROWS

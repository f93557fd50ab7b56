"""Speculant's worked deal, in which nobody peeks or sells a card unseen."""

from gamester.core.moves import Move
from gamester.games.speculant import TURN
from gamester.rulebook.worked import WorkedDealStyle


class SpeculantWorkedDeal(WorkedDealStyle):
    starts = WorkedDealStyle.starts | {"turned"}
    pictured = WorkedDealStyle.pictured | {"turned"}

    def routine_move(self, legal: list[Move]) -> Move | None:
        return TURN if TURN in legal else None

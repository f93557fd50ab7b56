"""Minoru's timing: the race is run during the pause after the deal."""

from gamester.core.game import Game
from gamester.tables.timing.paces import Pace
from gamester.tables.timing.pacing import Pacing


class MinoruPacing(Pacing):
    @classmethod
    def bill_seconds(cls, deal: Game, pace: Pace) -> float:
        rows = sum(event.kind == "row" for event in deal.log)
        return super().bill_seconds(deal, pace) + pace.row * rows

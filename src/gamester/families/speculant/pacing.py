"""Speculant's timing: routine moves are quick, and an auction runs against a countdown."""

from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.games.speculant import KEEP, PASS, TURN
from gamester.tables.pacing import Pacing


class SpeculantPacing(Pacing):
    @classmethod
    def deal_seconds(cls, players: int) -> float:
        return 20 + 22 * players

    def bot_pause(self, move: Move) -> float:
        return self.pace.forced if move in (KEEP, TURN) else self.pace.bot

    def plan_round(self) -> None:
        """An auction. People who say nothing until the countdown ends have passed."""
        people = [seat for seat in self.match.to_act if seat not in self.bots]
        if any(self.table.seats[seat].waited_for for seat in people):
            self.awaited = people
            return
        super().plan_round()
        if people:
            due = self.count_down("auction", self.table.raised_at, self.pace.auction)
            self.add_moves(due, [(seat, PASS) for seat in people])

    def round_pause(self) -> float:
        return self.pace.bot

    @staticmethod
    def ends_step(match: Match) -> bool:
        """Each bid has a step of its own, which the passes before it share."""
        return not match.deal.together or bool(match.deal.moves[-1][1].amount)

"""The counting games' timing, in which no move's speed may reveal a bust.

For the same reason the family has no automatic moves: even a forced `stick` is asked for.
"""

from gamester.tables.draft import Draft
from gamester.tables.pacing import Pacing


class CountingPacing(Pacing):
    @classmethod
    def deal_seconds(cls, players: int) -> float:
        return 10 + 8 * players

    def plan_bot(self, seat: int) -> None:
        """A bot that is bust needs no thought, so every bot moves after the same pause."""
        match, runner, name = self.match, self.runner, self.bots[seat]

        def play(draft: Draft) -> None:
            draft.play(seat, runner.move_now(match, seat, name))

        runner.think(match, {seat: name})
        self.add(self.after_last_move(self.with_thinking_time(self.pace.bot)), play)

"""The counting games' timing, in which no move's speed may reveal a bust.

For the same reason the family has no automatic moves: even a forced `stick` is asked for.
"""

from gamester.tables.timing.pacing import Pacing


class CountingPacing(Pacing):
    def plan_bot(self, seat: int) -> None:
        """A bot that is bust needs no thought, so every bot moves after the same pause."""
        # A face-down draw shows nothing to read, so someone alone gets the shorter pause.
        self.plan_bot_in_fixed_time(seat, self.pace.forced if self.alone else self.pace.bot)

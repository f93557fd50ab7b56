"""Minoru's timing: the race is run during the pause after the deal."""

from gamester.families.minoru.race import beats_to_finish
from gamester.families.minoru.table import RowTurning, row_wait, rows_of
from gamester.tables.table import Table
from gamester.tables.timing.paces import Pace
from gamester.tables.timing.pacing import Pacing


class MinoruPacing(Pacing):
    @classmethod
    def playback_seconds(cls, table: Table, pace: Pace) -> float:
        """The banker's taps can only shorten it."""
        assert isinstance(table.family, RowTurning)
        rows, wait = rows_of(table.play), row_wait(table.play)
        left_alone = pace.row * (wait + beats_to_finish(rows, wait))
        if not (turned := table.family.turned):
            return left_alone
        rest = [row for row in rows if row.event >= turned.event]
        return min(left_alone, turned.seconds + pace.row * beats_to_finish(rest, wait))

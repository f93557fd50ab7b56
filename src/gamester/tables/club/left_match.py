"""A match that people left on an earlier evening stands still until the host chooses."""

from gamester.core.errors import Phrase
from gamester.evening.results import EVENING_GAP
from gamester.tables.errors import Refusal
from gamester.tables.table import Table


def left_at(table: Table, now: float) -> float | None:
    """When it was last played, if it is such a match. Ending the pause takes it up again."""
    play, settings = table.play, table.settings
    if now - max(play.moved_at, settings.set_at) <= EVENING_GAP or settings.pace == "instant":
        return None
    people = sum(not each.bot and not each.program for each in table.roster.seats)
    return play.moved_at if people > 1 and play.status == "playing" else None


def refuse_if_left(table: Table, now: float) -> None:
    if left_at(table, now):
        problem = Phrase(
            "This match is from an earlier evening. The host chooses whether it goes on."
        )
        raise Refusal("paused", problem)

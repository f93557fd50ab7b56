"""What the host has chosen: the next match's rules, and how the table plays."""

from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.play.match_settings import RULES_FIELDS, MatchSettings


class Settings(Part):
    rules: MatchSettings
    pace = "relaxed"
    paused = False
    chances = False
    hints = False  # among people; against bots they are always allowed
    set_at = 0.0  # of the pace or the pause, from when every countdown starts again

    @entry("rules", RULES_FIELDS)
    def _set_rules(self, data: Data) -> None:
        self.rules = MatchSettings.from_log(data)

    @entry("settings", {}, {"pace": str, "paused": bool, "chances": bool, "hints": bool})
    def _change(self, data: Data) -> None:
        if "pace" in data or "paused" in data:
            self.set_at = self.cursor.now
        for field in data.keys() & {"pace", "paused", "chances", "hints"}:
            setattr(self, field, data[field])

    @follows("started")
    @follows("next")
    def _resume(self, _: Data) -> None:
        self.paused = False

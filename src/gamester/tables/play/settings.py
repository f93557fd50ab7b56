"""What the host has chosen: the next match's rules, and how the table plays."""

from math import inf

from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.play.match_settings import RULES_FIELDS, MatchSettings

PAUSES_KEPT = 8  # only those during one deal's ending matter


class Settings(Part):
    rules: MatchSettings
    pace = "relaxed"
    paused = False
    chances = False
    hints = False  # among people; against bots they are always allowed
    set_at = 0.0  # of the pace or the pause, from when every countdown starts again
    _pauses: tuple[tuple[float, float], ...] = ()  # when each began and ended

    def seconds_unpaused(self, since: float, now: float) -> float:
        paused = sum(max(0, min(end, now) - max(start, since)) for start, end in self._pauses)
        return now - since - paused

    @entry("rules", RULES_FIELDS)
    def _set_rules(self, data: Data) -> None:
        self.rules = MatchSettings.from_log(data)

    @entry("settings", {}, {"pace": str, "paused": bool, "chances": bool, "hints": bool})
    def _change(self, data: Data) -> None:
        if "pace" in data or "paused" in data:
            self.set_at = self.cursor.now
        self._pause(paused=data.get("paused", self.paused))
        for field in data.keys() & {"pace", "chances", "hints"}:
            setattr(self, field, data[field])

    @follows("started")
    @follows("closed")
    @follows("next")
    def _resume(self, _: Data) -> None:
        self._pause(paused=False)

    def _pause(self, *, paused: bool) -> None:
        now = self.cursor.now
        if paused and not self.paused:
            self._pauses = (*self._pauses, (now, inf))[-PAUSES_KEPT:]
        elif self.paused and not paused:
            self._pauses = (*self._pauses[:-1], (self._pauses[-1][0], now))
        self.paused = paused

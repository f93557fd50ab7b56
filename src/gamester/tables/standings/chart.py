"""The chart of a match."""

from collections import deque

from gamester.core.match import Match
from gamester.tables.log.entries import Data, follows
from gamester.tables.log.state import Part
from gamester.tables.play.state import Play

MOST_DEALS_CHARTED = 200


class Chart(Part):
    """The chips and the points at this match's start, and after each of its deals."""

    def __init__(self, play: Play) -> None:
        super().__init__(play.cursor)
        self._play = play
        self.balances: deque[list[int]] = deque(maxlen=MOST_DEALS_CHARTED)
        self.points: deque[list[int]] = deque(maxlen=MOST_DEALS_CHARTED)
        self._deal_is_charted = False

    @follows("started")
    @follows("dealt")
    @follows("moved")
    @follows("closed")
    def _note_change(self, _: Data) -> None:
        match = self._play.match
        self._deal_is_charted = bool(match and not match.deal.to_act)
        if match and self._deal_is_charted and not self._adds_nothing(match):
            self.balances.append(match.balances)
            self.points.append(match.points)

    def _adds_nothing(self, match: Match) -> bool:
        return match.closed and match.balances == self.balances[-1]

    @follows("taken_back")
    def _take_back(self, _: Data) -> None:
        if self._deal_is_charted:
            self.balances.pop()
            self.points.pop()
        self._deal_is_charted = False

    @follows("next")
    def _clear(self, _: Data) -> None:
        self.balances.clear()
        self.points.clear()

"""Which of the deal's moves may be taken back. It is told of a move before that is played."""

from gamester.lessons.choices import is_mid_slip
from gamester.tables.log.entries import Data, follows
from gamester.tables.log.state import Part
from gamester.tables.orders.state import StandingOrders
from gamester.tables.play.state import Play
from gamester.tables.roster.state import Roster


class Choices(Part):
    def __init__(self, roster: Roster, play: Play, orders: StandingOrders) -> None:
        super().__init__(roster.cursor)
        self._roster, self._play, self._orders = roster, play, orders
        self.moves_before: list[int] = []  # each of the person's choices in this deal
        self.taken_back_version = 0
        self.latest_version = 0  # of that, or of the last choice

    @follows("dealt")
    def _clear(self, _: Data) -> None:
        self.moves_before = []

    @follows("moved")
    def _note(self, data: Data) -> None:
        match, seat = self._play.match, data["seat"]
        member = self._roster.seats[seat]
        if not match or not self._roster.is_among_bots(member) or member.played_by:
            return
        # Only a person's own move has an id; but so has only the last of a slip, and no timeout.
        own = "id" in data or match.deal.together
        rules, had_a_choice = self._orders.rules_at(seat), len(match.legal_moves(seat)) > 1
        if own or rules.is_ordered(data["move"]) or (had_a_choice and rules.is_laid(data["move"])):
            self.latest_version = self.cursor.version
            if had_a_choice and not is_mid_slip(match, seat):
                self.moves_before.append(len(match.deal.moves))

    @follows("taken_back")
    def _drop(self, data: Data) -> None:
        self.moves_before = [each for each in self.moves_before if each < data["moves"]]
        self.taken_back_version = self.latest_version = self.cursor.version

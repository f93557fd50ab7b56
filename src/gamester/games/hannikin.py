"""Hannikin Canst Abide It: One-and-Thirty to fifteen, from one card and a truthful answer."""

from gamester.games._counting import Counting

MOST_HE_CAN_ABIDE = 6


class Hannikin(Counting):
    name = "hannikin"
    players = range(2, 11)
    best_players = range(2, 7)
    luck = "most"
    target = 15
    cards_each = 1

    def open_turn(self, seat: int) -> None:
        can = self.totals[seat] <= MOST_HE_CAN_ABIDE
        self.tell("answered", seat, amount=MOST_HE_CAN_ABIDE, can=can)
        super().open_turn(seat)

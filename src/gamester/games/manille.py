"""Manille, or Old Comet: runs, in which the 9♦ may stand for any card."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from gamester.core.cards import RANK_BITS, cards_in
from gamester.games import Card, CardSet, Choice, Number, Setup, Switch
from gamester.games._runs import NINE, Dealt, Runs

PACKET = 3


@cache
def _hand_getters(cards: int, players: int) -> list[Callable[[Any], Any]]:
    """Each takes one hand from a pack that is dealt in packets."""
    hands: list[list[int]] = [[] for _ in range(players)]
    top = 0
    while packet := min(PACKET, cards // players - len(hands[0])):
        for hand in hands:
            hand += range(top, top + packet)
            top += packet
    return [itemgetter(*hand) for hand in hands]


class Manille(Runs):
    name = "manille"
    players = range(2, 6)
    solo_players = 2  # where every lead matters
    best_players = range(2, 4)
    luck = "little"
    house_rules = (
        Number("target", 1, 10_000),
        Choice("runs", ("suit", "rank")),
        Switch("manille_stops"),
    )
    readings = {"standard": {"target": 24, "runs": "suit", "manille_stops": False}}
    scores_points = True

    @staticmethod
    def cut_order(card: Card) -> int:
        return -card.rank

    @classmethod
    def default_deals(cls, players: int, options: Mapping[str, Any]) -> int:
        return 10_000

    @classmethod
    def share_out(cls, pack: Sequence[Dealt], setup: Setup) -> list[list[Dealt]]:
        hands = _hand_getters(len(pack), len(setup.players))
        return [[*hand(pack)] for hand in hands]

    def start(self) -> None:
        self.streak = 0  # cards in a row by the last player
        super().start()

    def may_play_nine(self, seat: int) -> bool:
        return True

    def reward(self, seat: int, played: Card) -> None:
        self.streak = self.streak + 1 if seat == self.last_player else 1
        if played is NINE and self.needed and not self.needed & NINE.bit:
            self.tell("stands_for", seat, needed=CardSet(self.needed))

    def follow_nine(self, seat: int) -> None:
        if self.setup.options["manille_stops"]:
            self.lead(seat, "nine")
        else:
            self.run_on(seat, cards_in(self.needed)[0] if self.needed else NINE)

    def settle(self, winner: int, last: Card) -> None:
        ending = None
        if last is NINE:
            ending = "as_a_nine" if self.needed & RANK_BITS[9] else "on_manille"
        opera = self.streak == len(self.setup.cards) // self.count
        for loser in self.others(winner):
            cards, caught = len(self.hands[loser]), self.declare_nine(loser)
            self.pay_for_cards(loser, winner, cards, caught, ending, opera)

    def pay_for_cards(
        self, loser: int, winner: int, cards: int, caught: bool, ending: str | None, opera: bool
    ) -> None:
        factors = [("held_manille", 2)] if caught else []
        if ending:
            factors.append((ending, 4 if ending == "as_a_nine" else 2))
        if opera:
            factors.append(("opera", 2))
        amount = cards
        for _, factor in factors:
            amount *= factor
        self.pay(loser, winner, amount, "cards_left", cards=cards, factors=tuple(factors))
        self.points[winner] += amount

    def match_is_won(self) -> bool:
        return bool(max(self.points) >= self.setup.options["target"])

"""Comet, or Commit: runs played for a pot, in which kings and the 9♦ earn chips."""

from collections.abc import Iterable, Sequence

from gamester.core.cards import ACE, KING, RANK_BITS
from gamester.games import PACK, Card, CardSet, Choice, Number, Setup, Switch, card
from gamester.games._runs import NINE, Dealt, Runs

TAKEN_OUT = card("8D")
SPARE = tuple(map(card, ("8H", "8S", "8C", "7H", "7S", "7C")))
TEN = card("10D")
FOR_A_KING, FOR_THE_COMET, FOR_GOING_OUT = 1, 2, 2
EARNINGS = {"king": FOR_A_KING, "led_ace": FOR_A_KING, "comet": FOR_THE_COMET}  # from each player

_ENGLISH = {
    "ante": 2,
    "spare_cards": "removed",
    "comet": "must",
    "after_comet": "nine",
    "settle": "kings",
    "led_ace": False,
}


class Comet(Runs):
    name = "comet"
    players = range(2, 11)
    best_players = range(2, 5)
    luck = "half"
    house_rules = (
        Number("ante", 1, 100),
        Choice("spare_cards", ("removed", "unseen")),
        Choice("comet", ("must", "may", "free")),
        Choice("after_comet", ("nine", "resume")),
        Choice("settle", ("kings", "cards", "foster")),
        Switch("led_ace"),
    )
    readings = {
        "english": _ENGLISH,
        "free-comet": _ENGLISH | {"comet": "free", "settle": "cards"},
        "foster": _ENGLISH
        | {
            "spare_cards": "unseen",
            "comet": "may",
            "after_comet": "resume",
            "settle": "foster",
            "led_ace": True,
        },
    }

    @classmethod
    def cards(cls, setup: Setup) -> Iterable[Card]:
        spare = 51 % len(setup.players) if setup.options["spare_cards"] == "removed" else 0
        return set(PACK) - {TAKEN_OUT, *SPARE[:spare]}

    @classmethod
    def share_out(cls, pack: Sequence[Dealt], setup: Setup) -> list[list[Dealt]]:
        count = len(setup.players)
        each = 9 if count == 5 and setup.options["spare_cards"] == "unseen" else 51 // count
        return [list(pack[place : each * count : count]) for place in range(count)]

    def start(self) -> None:
        self.comet = self.setup.options["comet"]
        self.pay_antes()
        super().start()

    def pay_antes(self) -> None:
        self.all_pay_in(self.setup.options["ante"], "ante")

    def reward(self, seat: int, played: Card) -> None:
        if played is NINE:
            self.others_pay(seat, EARNINGS["comet"], "comet")
            if self.comet != "free":
                self.lacks[seat] |= self.needed
        elif played.rank == KING:
            self.others_pay(seat, EARNINGS["king"], "king", card=played)
        elif played.rank == ACE and self.setup.options["led_ace"]:  # an ace can only be led
            self.others_pay(seat, EARNINGS["led_ace"], "led_ace")

    def may_play_nine(self, seat: int) -> bool:
        if self.comet == "free":
            return True
        if self.held[seat] & self.needed:
            return False
        return self.comet == "may" or seat == self.last_player or self.passes == self.count

    def must_play_nine(self) -> bool:
        return bool(self.comet == "must")

    def pass_turn(self, seat: int) -> None:
        if self.comet == "must" and seat == self.last_player:
            self.lacks[seat] |= NINE.bit
        super().pass_turn(seat)

    def all_passed(self, last_player: int) -> None:
        if self.comet == "must":
            for seat in range(self.count):
                if self.declare_nine(seat):
                    self.tell("blocked", seat)
                    self.ask(seat)
                    return
        super().all_passed(last_player)

    def follow_nine(self, seat: int) -> None:
        if self.comet == "free":
            self.lead(seat, "nine")
        elif self.needed:
            if self.setup.options["after_comet"] == "nine":
                self.needed = RANK_BITS[9] ^ NINE.bit
            self.needed |= TEN.bit
            self.tell("after_comet", seat, needed=CardSet(self.needed))
            self.ask((seat + 1) % self.count)
        else:
            self.run_on(seat, NINE)

    def settle(self, winner: int, last: Card) -> None:
        self.take_pot(winner)
        comet_counts = self.setup.options["settle"] != "kings"
        for loser in self.others(winner):
            kings = (self.held[loser] & RANK_BITS[KING]).bit_count()
            comet = comet_counts and self.declare_nine(loser)
            self.pay_for_hand(loser, winner, len(self.hands[loser]), kings, comet)

    def pay_for_hand(self, loser: int, winner: int, cards: int, kings: int, comet: bool) -> None:
        way = self.setup.options["settle"]
        if way == "kings":
            self.pay(loser, winner, FOR_GOING_OUT + kings, "went_out", kings=kings)
        elif way == "cards":
            self.pay(loser, winner, cards + comet, "cards_held", cards=cards, comet=comet)
        elif forfeit := FOR_A_KING * kings + FOR_THE_COMET * comet:
            for other in self.others(loser):
                self.pay(loser, other, forfeit, "left_with", kings=kings, comet=comet)

"""Bone Ace: One-and-Thirty, with a prize for the best card dealt face up."""

from collections.abc import Mapping
from typing import Any

from gamester.core.errors import BadOption, Phrase
from gamester.games import Card, Choice, Face
from gamester.games._counting import HOUSE_RULES, WILLUGHBY, Counting


def bone_rank(card: Card, bone_ace: str) -> int:
    return card.high_rank + (str(card) == bone_ace)


class BoneAce(Counting):
    name = "bone-ace"
    best_players = range(2, 7)
    luck = "most"
    house_rules = (
        *HOUSE_RULES,
        Choice("bone", ("half", "whole")),
        Choice("bone_ace", ("AD", "AH")),
    )
    readings = {
        "cotton": WILLUGHBY
        | {"hitter_double": False, "instant_win": True, "bone": "half", "bone_ace": "AD"},
        "willughby": WILLUGHBY | {"hitter_double": False, "bone": "whole", "bone_ace": "AH"},
    }

    @classmethod
    def check_options(cls, options: Mapping[str, Any]) -> None:
        if options["bone"] == "half" and options["stake"] % 2:
            problem = Phrase(
                "The Bone takes half the pot, so the stake must be even, not {stake}.",
                stake=options["stake"],
            )
            raise BadOption("bad_option", problem)

    def deal_hands(self) -> None:
        for seat in self.from_eldest():
            self.give(seat, self.take(2))
            self.give(seat, self.take(1), Face.UP)
        self._award_bone()

    def _award_bone(self) -> None:
        options = self.setup.options
        # max keeps the first of equals, who is the elder.
        winner = max(
            self.from_eldest(), key=lambda seat: bone_rank(self.hands[seat][2], options["bone_ace"])
        )
        self.tell("bone", winner, cards=self.hands[winner][2:])
        self.pay_bone(winner)

    def pay_bone(self, winner: int) -> None:
        options = self.setup.options
        if options["bone"] == "half":
            self.pay(None, winner, self.pot // 2, "bone")
        else:
            self.pay(None, winner, self.pot, "bone")
            self.all_pay_in(options["stake"], "second_stake")

"""Speculant on a score pad: the sales, and who won, turned the Speculator or peeked."""

from collections import Counter
from collections.abc import Sequence

from gamester.core.errors import Phrase
from gamester.core.setup import Setup
from gamester.families.speculant.variants import is_modelled
from gamester.games.speculant import CARDS_EACH, Speculant, highest_bid
from gamester.pad.fields import Field, Flag, Items, Outcome, impossible, not_filled_in
from gamester.pad.form import DealForm, number_field

_WINNER = Phrase("Who won the pot")


class SpeculantForm(DealForm):
    reasons = {"sale": Phrase("for the best card")}

    @classmethod
    def fits(cls, setup: Setup) -> bool:
        return is_modelled(setup)

    def fields(self, dealer: int) -> Sequence[Field]:
        prices = range(1, highest_bid(self.options) + 1)
        sale = (
            self.player("seller", Phrase("Who sold"), required=True),
            self.player("buyer", Phrase("Who bought"), required=True),
            number_field("price", Phrase("Price"), prices, required=True),
            *[Flag("blind", Phrase("Sold unseen"))] * self.options["blind_sales"],
        )
        endings = {"winner": _WINNER}
        if self.options["speculator"]:
            endings["speculator"] = Phrase("Or whose card was the Speculator")
        if self.options["peeking"]:
            endings["peeker"] = Phrase("Or who peeked")
        return [
            Items("sales", Phrase("Sales"), sale, most=2 * CARDS_EACH * len(self.seats)),
            *(self.player(key, label, clears=[*endings]) for key, label in endings.items()),
        ]

    def pay(self, deal: Speculant, outcome: Outcome) -> None:
        sales = outcome.get("sales", ())
        self._check_sales(sales)
        deal.pay_antes()
        for sale in sales:
            lot = {"card": None} if sale.get("blind") else {}
            deal.pay(sale["buyer"], sale["seller"], sale["price"], "sale", **lot)
        match [key for key in outcome if key != "sales"]:
            case ["winner"]:
                deal.win(outcome["winner"])
            case ["speculator"]:
                deal.void_by_speculator(outcome["speculator"])
            case ["peeker"]:
                deal.void_by_peek(outcome["peeker"])
            case []:
                raise not_filled_in(_WINNER)
            case _:
                raise impossible(Phrase("A deal ends in only one way: it is won, or it is void."))

    def _check_sales(self, sales: Sequence[Outcome]) -> None:
        for sale in sales:
            if sale["buyer"] == sale["seller"]:
                name = self.names[sale["buyer"]]
                raise impossible(Phrase("{name} cannot both sell and buy one card.", name=name))
        unseen = Counter(sale["seller"] for sale in sales if sale.get("blind"))
        for seat, sold in unseen.items():
            if sold > CARDS_EACH:
                name = self.names[seat]
                raise impossible(Phrase("{name} has only three cards to sell unseen.", name=name))
        most = CARDS_EACH * len(self.seats) - 1  # once after each card but the last
        if len(sales) - unseen.total() > most:
            problem = Phrase("Too many sales of the best card: the most is {most}.", most=most)
            raise impossible(problem)

"""Speculant's awards: the best purchase, the best sale, and owning the Speculator."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from gamester.core.errors import Phrase
from gamester.core.view import View
from gamester.games.speculant import SPECULATOR
from gamester.scene.awards import Awards, Feat, OwnFeat


class SpeculantAwards(Awards):
    kinds = "bargain", "sale", "comeback", "best_deal", "speculator"
    own_feats: ClassVar[Mapping[str, OwnFeat]] = {
        "speculant": OwnFeat("bargain", Phrase("Buy the winning card")),
    }

    @classmethod
    def feats(cls, view: View) -> Iterator[Feat]:
        yield from super().feats(view)
        won = next((each for each in view.events if each.kind == "won"), None)
        pot = next((each.amount or 0 for each in view.events if each.reason == "pot"), 0)
        sales = [each for each in view.events if each.reason == "sale" and each.detail("card")]
        for sale in sales:
            buyer, seller, price = sale.seat or 0, sale.to or 0, sale.amount or 0
            lot = (sale.detail("card"),)
            if not won or won.cards != lot:
                yield Feat("sale", seller, price, cards=lot)
            elif sale is sales[-1] and pot > price:
                yield Feat("bargain", buyer, pot - price, (price, pot), lot)
        for event in view.events:
            if event.kind == "void" and event.reason == "speculator" and event.seat is not None:
                yield Feat("speculator", event.seat, 1, cards=(SPECULATOR,))

    def tell_bargain(self, feat: Feat) -> tuple[str, str]:
        price, pot = feat.details
        text = self.words.say("Bought for {price}, and it won {pot}.", price=price, pot=pot)
        return self.words.say("The best bargain"), text

    def tell_sale(self, feat: Feat) -> tuple[str, str]:
        text = self.words.say("Sold for {price}, and it won nothing.", price=feat.size)
        return self.words.say("Sold just in time"), text

    def tell_speculator(self, feat: Feat) -> tuple[str, str]:
        text = self.words.say("Voided a deal, and all the others paid.")
        return self.words.say("The Speculator's friend"), text

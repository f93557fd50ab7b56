"""Reviewing Speculant, where every card has a known worth."""

from collections.abc import Hashable

from gamester.analysis.review.findings import Mistake
from gamester.analysis.review.ledgers import Ledger
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.speculant.lots import lot
from gamester.families.speculant.variants import is_modelled
from gamester.games.speculant import ACCEPT, OFFER, PEEK, Market


class SpeculantLedger(Ledger):
    """A sale is worth the gap between the card's price and its exact worth."""

    assessment_effort = 1
    applies_to = staticmethod(is_modelled)
    _auctions = 0

    def is_required(self, move: Move) -> bool:
        # An offer, or a bid that the seller may refuse, gains only if someone else errs.
        return move is not OFFER and move.amount in (None, self.setup.options["limit"])

    def record(self, view: View, seat: int, made: Move, mistake: Mistake | None) -> None:
        self._auctions += made is OFFER
        market: Market = view.facts
        if auction := market.auction:
            worth = lot(view, blind=auction.blind).worth
            if made is ACCEPT and auction.bidder is not None:
                self.transfer(seat, auction.bidder, worth - auction.bid)
            elif made.amount and made.amount == self.setup.options["limit"]:
                self.transfer(auction.seller, seat, worth - made.amount)
            self._record_once((self._auctions, seat), made, mistake)
        elif mistake:
            self.mistakes[mistake.move] = mistake
            if made is PEEK:
                self.split_cost(mistake)

    def _record_once(self, key: Hashable, made: Move, mistake: Mistake | None) -> None:
        """A card is bought or missed once, however often a player speaks at its auction."""
        earlier = self.mistakes.get(key)
        if earlier and made.amount and made == earlier.best:
            del self.mistakes[key]
        elif mistake and (not earlier or mistake.cost >= earlier.cost):
            self.mistakes[key] = mistake

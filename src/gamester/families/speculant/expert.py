"""Expert Speculant: know a card's exact worth, sell above it and buy below it."""

import random
from collections.abc import Sequence

from gamester.bots.assessment import Valuation
from gamester.bots.expert import ExpertStrategy
from gamester.core.view import View
from gamester.families.speculant import reasons
from gamester.families.speculant.lots import Lot, holdings, lot_at_stake, overbids, void_cost
from gamester.families.speculant.variants import is_modelled
from gamester.games.speculant import (
    ACCEPT,
    HIGHEST_BID,
    KEEP,
    OFFER,
    PASS,
    PEEK,
    REFUSE,
    TURN,
    Auction,
    Market,
)

# The model of the other players. Prices are shares of a card's true worth.
_LOWEST_PRICE, _HIGHEST_PRICE = 0.5, 1.1
_USUAL_OVERBID = 0.05
_NO_LIMIT_BID_CHANCE = 0.05  # that nobody bids the limit for a card worth more
_MIN_OFFER_GAIN = 0.0025  # of the pot: a smaller gain would only slow the game


class SpeculantExpert(ExpertStrategy):
    cost = 15
    applies_to = staticmethod(is_modelled)
    explain_difference = staticmethod(reasons.explain_difference)
    explain_only_move = staticmethod(reasons.explain_only_move)

    def value_moves(self, view: View, rng: random.Random) -> list[Valuation]:
        market: Market = view.facts
        auction, on_sale = market.auction, lot_at_stake(view)
        if auction is None:
            gains = _holding_gains(view, on_sale)
        elif market.stage == "answer":
            gains = [Valuation(REFUSE, 0), Valuation(ACCEPT, auction.bid - on_sale.worth)]
        else:
            gains = _bidding_gains(view, on_sale, auction)
        owned = holdings(view)
        found = [Valuation(each.move, owned + each.value, each.figures) for each in gains]
        if PEEK in view.legal_moves:
            found.append(Valuation(PEEK, -void_cost(view, view.pot)))
        return found

    def runner_up(self, ranked: Sequence[Valuation]) -> Valuation:
        return next((each for each in ranked[1:] if each.move is PASS), ranked[1])


def _holding_gains(view: View, on_sale: Lot) -> list[Valuation]:
    found = [Valuation(KEEP if on_sale.card else TURN, 0)]
    if OFFER not in view.legal_moves:
        return found
    limit = view.setup.options["limit"]
    if limit and on_sale.worth > limit:
        return [*found, Valuation(OFFER, limit - on_sale.worth)]
    return [*found, Valuation(OFFER, _offer_gain(view, on_sale))]


def _offer_gain(view: View, on_sale: Lot) -> float:
    """A low bid can be refused, so an offer risks nothing. It pays where people overbid."""
    least = _MIN_OFFER_GAIN * view.pot
    earlier = overbids(view)
    gain = (_USUAL_OVERBID * on_sale.worth + sum(earlier)) / (1 + len(earlier))
    if gain < least:
        gain = 0 if earlier else least  # one auction a deal shows who overbids
    ceiling: int = view.setup.options["limit"] or HIGHEST_BID
    return min(gain, max(0, ceiling - on_sale.worth))


def _bidding_gains(view: View, on_sale: Lot, auction: Auction) -> list[Valuation]:
    limit = view.setup.options["limit"]
    found = [Valuation(PASS, 0)]
    for move in view.legal_moves:
        if bid := move.amount:
            buys = _chance_of_buying(bid, auction.bid, on_sale.worth, limit)
            found.append(Valuation(move, buys * (on_sale.worth - bid), {"buys": buys}))
    return found


def _chance_of_buying(bid: int, high_bid: int, worth: float, limit: int) -> float:
    """The seller must accept, and the high bidder must give up, so the best raise is a jump."""
    highest = _HIGHEST_PRICE * worth
    if bid == limit or bid >= highest:
        return 1
    lowest = _LOWEST_PRICE * worth
    chance = max(0, bid - lowest) / (highest - lowest)
    if high_bid:
        chance *= (bid - high_bid) / (highest - high_bid)
    return chance * (_NO_LIMIT_BID_CHANCE if limit and worth > limit else 1)

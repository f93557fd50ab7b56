"""Expert Speculant: know a card's exact worth, sell above it and buy below it."""

import random

from gamester.bots.assessment import Assessment
from gamester.bots.expert import ExpertStrategy
from gamester.bots.expert.wording import about_chips, how_often
from gamester.core.errors import Phrase
from gamester.core.view import View
from gamester.families.speculant.lots import Lot, holdings, lot, overbids, void_cost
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
from gamester.words.phrases import plural

# The model of the other players. Prices are shares of a card's true worth.
_LOWEST_PRICE, _HIGHEST_PRICE = 0.5, 1.1
_USUAL_OVERBID = 0.05
_NO_LIMIT_BID_CHANCE = 0.05  # that nobody bids the limit for a card worth more
_MIN_OFFER_GAIN = 0.0025  # of the pot: a smaller gain would only slow the game


class SpeculantExpert(ExpertStrategy):
    cost = 15
    applies_to = staticmethod(is_modelled)

    def assess(self, view: View, rng: random.Random) -> list[Assessment]:
        market: Market = view.facts
        auction = market.auction
        on_sale = lot(view, blind=auction.blind if auction else market.stage == "turn")
        if auction is None:
            gains = _assess_holding(view, on_sale)
        elif market.stage == "answer":
            gains = _assess_answer(on_sale, auction.bid)
        else:
            gains = _assess_bids(view, on_sale, auction)
        owned = holdings(view)
        found = [Assessment(move, owned + gain, reason) for move, gain, reason in gains]
        if PEEK in view.legal_moves:
            cost = void_cost(view, view.pot)
            reason = plural(
                "Peeking voids the deal, and you alone add {n} to the pot.",
                "Peeking voids the deal, and you alone add {n} to the pot.",
                cost,
            )
            found.append(Assessment(PEEK, -cost, reason))
        return found


def _assess_holding(view: View, on_sale: Lot) -> list[Assessment]:
    worth, limit = _worth_phrase(on_sale), view.setup.options["limit"]
    if on_sale.card:
        found = [Assessment(KEEP, 0, Phrase("{worth}; keep it.", worth=worth))]
    else:
        found = [Assessment(TURN, 0, Phrase("{worth}; turn it.", worth=worth))]
    if OFFER not in view.legal_moves:
        return found
    if limit and on_sale.worth > limit:
        reason = Phrase(
            "{worth}; if you offer it, a bid of {limit} takes it from you.",
            worth=worth,
            limit=limit,
        )
        return [*found, Assessment(OFFER, limit - on_sale.worth, reason)]
    reason = Phrase("{worth}; offer it, and sell only for more than that.", worth=worth)
    return [*found, Assessment(OFFER, _offer_gain(view, on_sale), reason)]


def _offer_gain(view: View, on_sale: Lot) -> float:
    """A low bid can be refused, so an offer risks nothing. It pays where people overbid."""
    least = _MIN_OFFER_GAIN * view.pot
    earlier = overbids(view)
    gain = (_USUAL_OVERBID * on_sale.worth + sum(earlier)) / (1 + len(earlier))
    if gain < least:
        gain = 0 if earlier else least  # one auction a deal shows who overbids
    ceiling: int = view.setup.options["limit"] or HIGHEST_BID
    return min(gain, max(0, ceiling - on_sale.worth))


def _assess_answer(on_sale: Lot, bid: int) -> list[Assessment]:
    worth = _worth_phrase(on_sale)
    if bid > on_sale.worth:
        reason = Phrase("{worth}; a bid of {bid} is more than that.", worth=worth, bid=bid)
    else:
        reason = Phrase("{worth}; a bid of {bid} is no more than that.", worth=worth, bid=bid)
    return [Assessment(REFUSE, 0, reason), Assessment(ACCEPT, bid - on_sale.worth, reason)]


def _assess_bids(view: View, on_sale: Lot, auction: Auction) -> list[Assessment]:
    worth, limit = _worth_phrase(on_sale), view.setup.options["limit"]
    if auction.bid + 1 < on_sale.worth:
        reason = Phrase("{worth}; to pass is to miss a chance of buying it for less.", worth=worth)
    else:
        reason = Phrase("{worth}; no bid that you can make is less than that.", worth=worth)
    found = [Assessment(PASS, 0, reason)]
    for move in view.legal_moves:
        if not (bid := move.amount):
            continue
        if bid >= on_sale.worth:
            reason = Phrase("{worth}; at {bid} it is no bargain.", worth=worth, bid=bid)
        elif bid == limit:
            reason = Phrase("{worth}; a bid of {bid} buys it at once.", worth=worth, bid=bid)
        else:
            reason = Phrase("{worth}; at {bid} it is a bargain.", worth=worth, bid=bid)
        buys = _chance_of_buying(bid, auction.bid, on_sale.worth, limit)
        found.append(Assessment(move, buys * (on_sale.worth - bid), reason))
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


def _worth_phrase(on_sale: Lot) -> Phrase:
    often, chips = how_often(on_sale.wins), about_chips(on_sale.worth)
    if on_sale.card is None:
        return Phrase(
            "The face-down card wins {often}, and is worth {chips}", often=often, chips=chips
        )
    if not on_sale.wins:
        return Phrase("{card} cannot win, so it is worth nothing", card=on_sale.card)
    return Phrase(
        "{card} wins {often}, so it is worth {chips}", card=on_sale.card, often=often, chips=chips
    )

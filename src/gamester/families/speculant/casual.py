"""Casual Speculant: price the card roughly, sell above that price and buy below it."""

import random

from gamester.bots.casual import CasualStrategy
from gamester.bots.casual.temperament import Temperament
from gamester.core.moves import Move, move
from gamester.core.view import View
from gamester.games.speculant import (
    ACCEPT,
    HIGHEST_BID,
    KEEP,
    OFFER,
    PASS,
    REFUSE,
    SPECULATOR,
    TURN,
    Market,
    beats,
)

_MIN_OFFER_PRICE = 0.06  # of the pot: below that, selling would only slow the game


class SpeculantCasual(CasualStrategy):
    def decide(self, view: View, temperament: Temperament, rng: random.Random) -> Move:
        market: Market = view.facts
        limit = view.setup.options["limit"]
        blind = market.auction.blind if market.auction else market.stage == "turn"
        price = view.pot * rough_chance(view, blind=blind) * (1 + 0.25 * temperament.boldness)
        price *= temperament.error_factor(f"{view.deal_number}/{market.to_come}")

        if market.auction is None:
            # A bid of the limit cannot be refused, so a card worth more must never be offered.
            sellable = max(1, _MIN_OFFER_PRICE * view.pot) <= price < (limit or HIGHEST_BID)
            if (
                sellable
                and OFFER in view.legal_moves
                and rng.random() < 0.45 - 0.25 * temperament.boldness
            ):
                return OFFER
            return TURN if blind else KEEP
        high_bid = market.auction.bid
        if market.stage == "answer":
            return ACCEPT if high_bid >= 0.9 * price else REFUSE
        most = min(int(price), limit or HIGHEST_BID)
        if most <= high_bid:
            return PASS
        if most == limit:
            return move("bid", amount=limit)
        raised = high_bid + round((most - high_bid) * rng.uniform(0.6, 1))
        return move("bid", amount=raised)


def rough_chance(view: View, *, blind: bool) -> float:
    """The chance that the card on offer takes the pot, as if cards were drawn with replacement."""
    market: Market = view.facts
    unseen = [card for card in view.setup.cards if card not in view.laid]
    spoilers = {SPECULATOR} & {*unseen} if view.setup.options["speculator"] else set()
    unspoiled = 1 - len(spoilers) * market.to_come / len(unseen)
    if market.best is None:
        return unspoiled / market.to_come
    better = [c for c in unseen if c not in spoilers and beats(c, market.best, market.trumps)]
    stays_best = (1 - len(better) / len(unseen)) ** market.to_come
    return unspoiled * ((1 - stays_best) / market.to_come if blind else stays_best)

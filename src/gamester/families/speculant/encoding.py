"""Speculant's actions and observations, for the adapters."""

from collections.abc import Iterable
from math import log1p

from gamester.adapters.encoding import CARDS, Encoding, Layout, Parts, mark
from gamester.adapters.episode import MAX_DEALS
from gamester.core.cards import SUITS
from gamester.core.moves import Move, amount_moves
from gamester.core.view import View
from gamester.games import speculant

_STAGES = ("turn", "hold", "bid", "answer")


class SpeculantEncoding(Encoding):
    @property
    def _top_bid(self) -> int:
        return self.options["limit"] or speculant.HIGHEST_BID

    @property
    def _max_auctions(self) -> int:
        return MAX_DEALS * 2 * speculant.CARDS_EACH * self.count  # blind, and then face up

    @property
    def _max_antes(self) -> int:
        return MAX_DEALS * speculant.MOST_ANTES_ADDED * self.count

    def default_moves(self) -> Iterable[Move]:
        yield from (speculant.TURN, speculant.KEEP, speculant.OFFER)
        yield from (speculant.PASS, speculant.ACCEPT, speculant.REFUSE)
        yield from amount_moves("bid", self._top_bid)

    def game_layout(self) -> Layout:
        seats = ("dealer", "turner", "owner", "holder", "seller", "bidder")
        return {
            "laid": (CARDS,),
            "best": (CARDS,),
            "trumps": (len(SUITS),),
            "stage": (len(_STAGES),),
            **dict.fromkeys(seats, (self.count,)),
            **dict.fromkeys(("blind", "bid", "to_come", "pot", "void_deals"), (1,)),
        }

    def write_game(self, view: View, parts: Parts) -> None:
        market: speculant.Market = view.facts
        mark(parts["laid"], view.laid)
        mark(parts["best"], [market.best])
        mark(parts["trumps"], [SUITS.index(market.trumps)])
        mark(parts["stage"], [_STAGES.index(market.stage)])
        mark(parts["dealer"], [view.dealer])
        mark(parts["turner"], [market.turner])
        mark(parts["owner"], [market.owner])
        mark(parts["holder"], [market.holder])
        if auction := market.auction:
            mark(parts["seller"], [auction.seller])
            mark(parts["bidder"], [auction.bidder])
            parts["blind"][0] = auction.blind
            parts["bid"][0] = auction.bid / self._top_bid
        parts["to_come"][0] = market.to_come / (speculant.CARDS_EACH * self.count)
        parts["pot"][0] = log1p(view.pot / self.options["ante"]) / log1p(self._max_antes)
        parts["void_deals"][0] = (view.deal_number - 1) / MAX_DEALS

    def reward_bound(self) -> int:
        return self._max_auctions * self._top_bid + self._max_antes * int(self.options["ante"])

    def length_bound(self) -> int:
        return self._max_auctions * (self._top_bid + 2) * self.count

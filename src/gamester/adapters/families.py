"""The encoding of each family of games."""

from __future__ import annotations

from collections.abc import Iterable
from math import log1p

from gamester.adapters.encoding import Encoding, Layout, Parts, mark
from gamester.adapters.episode import MOST_DEALS
from gamester.analysis.trial import refuse_peeking
from gamester.core.cards import PACK, SUITS
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.moves import Move, amount_moves
from gamester.core.setup import Setup
from gamester.core.view import View
from gamester.games import _counting, _runs, minoru, speculant

CARDS = len(PACK)
_BETS = (*minoru.HORSES, *minoru.COLOURS)
_STAGES = ("turn", "hold", "bid", "answer")


class MinoruEncoding(Encoding):
    def all_moves(self) -> Iterable[Move]:
        yield minoru.DONE
        for target in _BETS:
            yield from amount_moves("bet", self.options["max_stake"], target)

    def own_layout(self) -> Layout:
        return {"bets": (self.count, len(_BETS)), "positions": (len(minoru.HORSES),)}

    def write_own(self, view: View, parts: Parts) -> None:
        race: minoru.Race = view.facts
        for seat, on, stake in race.bets:
            parts["bets"][seat, _BETS.index(on)] = stake / self.options["max_stake"]
        parts["positions"][:] = race.positions
        parts["positions"] /= self.options["steps"]

    def most_chips(self) -> int:
        best_odds = max(minoru.ODDS.values()) + 1  # a horse and its colour
        return (self.count - 1) * best_odds * int(self.options["max_stake"])

    def most_moves(self) -> int:
        return 3 * (self.count - 1)


class SpeculantEncoding(Encoding):
    @property
    def _top_bid(self) -> int:
        return self.options["limit"] or speculant.HIGHEST_BID

    @property
    def _most_auctions(self) -> int:
        return MOST_DEALS * 2 * speculant.CARDS_EACH * self.count  # blind, and then face up

    @property
    def _most_antes(self) -> int:
        return MOST_DEALS * speculant.MOST_ANTES_ADDED * self.count

    def all_moves(self) -> Iterable[Move]:
        yield from (speculant.TURN, speculant.KEEP, speculant.OFFER)
        yield from (speculant.PASS, speculant.ACCEPT, speculant.REFUSE)
        yield from amount_moves("bid", self._top_bid)

    def own_layout(self) -> Layout:
        seats = ("dealer", "turner", "owner", "holder", "seller", "bidder")
        return {
            "laid": (CARDS,),
            "best": (CARDS,),
            "trumps": (len(SUITS),),
            "stage": (len(_STAGES),),
            **dict.fromkeys(seats, (self.count,)),
            **dict.fromkeys(("blind", "bid", "to_come", "pot", "void_deals"), (1,)),
        }

    def write_own(self, view: View, parts: Parts) -> None:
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
        parts["pot"][0] = log1p(view.pot / self.options["ante"]) / log1p(self._most_antes)
        parts["void_deals"][0] = (view.deal_number - 1) / MOST_DEALS

    def most_chips(self) -> int:
        return self._most_auctions * self._top_bid + self._most_antes * int(self.options["ante"])

    def most_moves(self) -> int:
        return self._most_auctions * (self._top_bid + 2) * self.count


class CountingEncoding(Encoding):
    def all_moves(self) -> Iterable[Move]:
        return _counting.STICK, _counting.DRAW

    def own_layout(self) -> Layout:
        game = self.setup.game
        assert issubclass(game, _counting.Counting)
        return {
            "cards": (self.count, CARDS),
            "total": (game.target + 2,),
            **dict.fromkeys(("sizes", "finished", "out", "can", "cannot"), (self.count,)),
        }

    def write_own(self, view: View, parts: Parts) -> None:
        count: _counting.Count = view.facts
        for seat, hand in enumerate(view.hands):
            mark(parts["cards"][seat], hand)
            parts["sizes"][seat] = len(hand) / count.target
        if view.hand:
            total = _counting.total(view.hand, self.options["ace"])
            mark(parts["total"], [min(total, count.target + 1)])
        mark(parts["finished"], count.finished)
        mark(parts["out"], count.out)
        for event in view.events:
            if event.kind == "answered":
                mark(parts["can" if event.detail("can") else "cannot"], [event.seat])

    def most_chips(self) -> int:
        return 3 * self.count * int(self.options["stake"])  # the Bone, the pot and a Hitter

    def most_moves(self) -> int:
        return CARDS + self.count


class RunsEncoding(Encoding):
    def all_moves(self) -> Iterable[Move]:
        return *_runs.PLAY, _runs.PASS

    def own_layout(self) -> Layout:
        return {
            **dict.fromkeys(("hand", "needed"), (CARDS,)),
            **dict.fromkeys(("played", "lacks", "holds"), (self.count, CARDS)),
            **dict.fromkeys(("sizes", "last_player"), (self.count,)),
            **dict.fromkeys(("passes", "streak"), (1,)),
        }

    def write_own(self, view: View, parts: Parts) -> None:
        run: _runs.Run = view.facts
        share = CARDS // self.count
        mark(parts["hand"], view.hand)
        mark(parts["needed"], run.needed)
        streak = 0
        for event in view.events:
            if event.move and event.move.card:
                parts["played"][event.seat, event.move.card] = 1
                streak = streak + 1 if event.seat == run.last_player else 0
        for seat, hand in enumerate(view.hands):
            mark(parts["lacks"][seat], run.lacks[seat])
            mark(parts["holds"][seat], run.holds[seat])
            parts["sizes"][seat] = len(hand) / share
        mark(parts["last_player"], [run.last_player])
        parts["passes"][0] = run.passes / self.count
        parts["streak"][0] = streak / share

    def most_chips(self) -> int:
        # Manille pays at most 8 for a card. That leaves room for all of Comet's but the antes.
        return 8 * CARDS + self.count * int(self.options.get("ante", 0))

    def most_moves(self) -> int:
        return CARDS * (self.count + 1)


_FAMILIES: dict[type, type[Encoding]] = {
    minoru.Minoru: MinoruEncoding,
    speculant.Speculant: SpeculantEncoding,
    _counting.Counting: CountingEncoding,
    _runs.Runs: RunsEncoding,
}


def has_encoding(game: type[Game]) -> bool:
    return issubclass(game, tuple(_FAMILIES))


def encoding_for(setup: Setup) -> Encoding:
    refuse_peeking(setup)
    for family, encoding in _FAMILIES.items():
        if issubclass(setup.game, family):
            return encoding(setup)
    raise BadOption(
        "unknown_game", Phrase("The adapters cannot encode {game}.", game=setup.game.name)
    )

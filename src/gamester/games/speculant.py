"""Speculant: one trick, turned up a card at a time, in which the best card is for sale."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gamester.games import (
    PACK,
    Card,
    Choice,
    Face,
    Game,
    Move,
    Number,
    Setup,
    Switch,
    amount_moves,
    card,
    move,
)
from gamester.games._unseen import speculant as unseen

SPECULATOR = card("KS")
CARDS_EACH = 3
HIGHEST_BID = 1000
MOST_ANTES_ADDED = 100
TURN, PEEK, KEEP, OFFER = move("turn"), move("peek"), move("keep"), move("offer")
PASS, ACCEPT, REFUSE = move("pass"), move("accept"), move("refuse")

_STANDARD = {
    "ante": 10,
    "limit": 20,
    "trump": "diamonds",
    "top_up": "ante",
    "speculator": True,
    "peeking": False,
    "blind_sales": False,
}


class Auction(NamedTuple):
    seller: int
    blind: bool  # for the seller's next face-down card, not for the best card
    bid: int = 0
    bidder: int | None = None


class Market(NamedTuple):
    stage: str  # turn, hold, bid or answer
    trumps: str
    best: Card | None
    holder: int | None
    to_come: int
    turner: int  # who turns the next card
    owner: int  # whose card it will be: the turner, or whoever bought it unseen
    auction: Auction | None


def beats(challenger: Card, best: Card, trumps: str) -> bool:
    if (challenger.suit == trumps) != (best.suit == trumps):
        return challenger.suit == trumps
    return challenger.high_rank > best.high_rank


def highest_bid(options: Mapping[str, Any]) -> int:
    return options["limit"] or HIGHEST_BID


class Speculant(Game):
    name = "speculant"
    family = "speculant"
    players = range(2, 11)
    best_players = range(3, 7)
    luck = "most"
    verbs = ("turn", "peek", "keep", "offer", "bid", "pass", "accept", "refuse")
    house_rules = (
        Number("ante", 1, 100),
        Number("limit", 0, HIGHEST_BID),
        Choice("trump", ("diamonds", "turned")),
        Choice("top_up", ("ante", "pot")),
        Switch("speculator"),
        Switch("peeking"),
        Switch("blind_sales"),
    )
    readings = {"standard": _STANDARD, "turned-trump": _STANDARD | {"trump": "turned"}}
    guess_packs = staticmethod(unseen.guess_packs)

    stage: str

    @classmethod
    def cards(cls, setup: Setup) -> Iterable[Card]:
        return (each for each in PACK if each.high_rank >= 6)

    @classmethod
    def default_deals(cls, players: int, options: Mapping[str, Any]) -> int:
        return players

    def start(self) -> None:
        options = self.setup.options
        self.pay_antes()
        self.to_come = CARDS_EACH * self.count
        dealt = self.take(self.to_come)
        for place, seat in enumerate(self.from_eldest()):
            self.give(seat, dealt[place :: self.count], Face.DOWN)
        self.trumps = self.turn_up(1, "trump")[0].suit if options["trump"] == "turned" else "D"
        self.best: Card | None = None
        self.holder: int | None = None
        self.auction: Auction | None = None
        self.turner = self.owner = self.eldest
        self.offered_blind = False
        self._ask_to("turn", self.turner)

    def pay_antes(self) -> None:
        if not self.pot:
            self.all_pay_in(self.setup.options["ante"], "ante")

    def legal(self, seat: int) -> Sequence[Move]:
        options = self.setup.options
        if self.stage == "hold":
            return KEEP, OFFER
        if self.stage == "answer":
            return ACCEPT, REFUSE
        if self.auction:
            return *amount_moves("bid", highest_bid(options))[self.auction.bid :], PASS
        moves = [TURN]
        if options["blind_sales"] and not self.offered_blind:
            moves.append(OFFER)
        if options["peeking"]:
            moves.append(PEEK)
        return moves

    def routine_move(self, seat: int) -> Move | None:
        return {"turn": TURN, "hold": KEEP, "bid": PASS}.get(self.stage)

    def apply(self, seat: int, move: Move) -> None:
        if self.auction:
            self._bargain(self.auction, seat, move)
        elif move is TURN:
            self._turn(seat)
        elif move is PEEK:
            self.void_by_peek(seat)
        elif move is OFFER:
            self._open_auction(seat)
        else:
            self._ask_to("turn", self.turner)

    def _turn(self, seat: int) -> None:
        options = self.setup.options
        turned, owner = self.hands[seat][0], self.owner
        self.lay(seat, turned)
        self.to_come -= 1
        self.tell("turned", seat, cards=[turned], to=owner)
        if turned is SPECULATOR and options["speculator"]:
            self.void_by_speculator(owner)
            return
        if self.best is None or self.holder is None or beats(turned, self.best, self.trumps):
            self.best, self.holder = turned, owner
            self.tell("best", owner, cards=[turned])
        if not self.to_come:
            self.tell("won", self.holder, cards=[self.best])
            self.win(self.holder)
            return
        self.turner = self.owner = (seat + 1) % self.count
        self.offered_blind = False
        self._ask_to("hold", self.holder)

    def win(self, holder: int) -> None:
        self.take_pot(holder)
        self.end()

    def void_by_speculator(self, owner: int) -> None:
        options = self.setup.options
        top_up = options["ante"] if options["top_up"] == "ante" else self.pot
        self._void("speculator", owner, self.others(owner), top_up)

    def void_by_peek(self, seat: int) -> None:
        self._void("peek", seat, [seat], self.pot)

    def _void(self, reason: str, cause: int, payers: Iterable[int], amount: int) -> None:
        self.tell("void", cause, reason=reason)
        amount = min(amount, MOST_ANTES_ADDED * self.setup.options["ante"])
        for payer in payers:
            self.pay(payer, None, amount, reason)
        self.end(void=True)

    def _open_auction(self, seller: int) -> None:
        blind = self.stage == "turn"
        self.offered_blind |= blind
        self.auction = Auction(seller, blind)
        self.stage = "bid"
        self.tell("offered", seller, cards=[] if blind or not self.best else [self.best])
        self.ask_together(self.others(seller))

    def _bargain(self, auction: Auction, seat: int, move: Move) -> None:
        if self.stage == "answer":
            self._close_auction(auction, sold=move is ACCEPT)
            return
        if move.amount:
            self.auction = auction = auction._replace(bid=move.amount, bidder=seat)
            if move.amount == self.setup.options["limit"]:
                self._close_auction(auction, sold=True)
                return
        yet_to_speak = self.others(auction.seller) if move.amount else self.to_act
        if speakers := [other for other in yet_to_speak if other != seat]:
            self.ask_together(speakers)
        elif auction.bid:
            self._ask_to("answer", auction.seller)
        else:
            self.tell("unsold", auction.seller)
            self._close_auction(auction, sold=False)

    def _close_auction(self, auction: Auction, *, sold: bool) -> None:
        if sold and auction.bidder is not None:
            lot = None if auction.blind else self.best
            self.pay(auction.bidder, auction.seller, auction.bid, "sale", card=lot)
            if auction.blind:
                self.owner = auction.bidder
            else:
                self.holder = auction.bidder
        self.auction = None
        self._ask_to("turn", self.turner)

    def _ask_to(self, stage: str, seat: int) -> None:
        self.stage = stage
        self.ask(seat)

    def facts(self) -> Market:
        return Market(
            self.stage,
            self.trumps,
            self.best,
            self.holder,
            self.to_come,
            self.turner,
            self.owner,
            self.auction,
        )

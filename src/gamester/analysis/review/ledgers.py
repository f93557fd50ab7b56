"""What the decisions of one deal were worth to each seat, and which of them were mistakes."""

from collections.abc import Hashable

from gamester.analysis.review.findings import Mistake
from gamester.analysis.review.judging import Judge
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.view import View
from gamester.families.minoru.chances import minoru_odds
from gamester.families.speculant.lots import lot
from gamester.games.minoru import Minoru
from gamester.games.speculant import ACCEPT, OFFER, PEEK, Market, Speculant

_LEAST_COST = 0.1
_LEAST_SHARE_OF_THE_POT = 0.02


class Ledger:
    """For any game: a mistake's cost passes to the other players in equal shares."""

    effort_of_an_opinion = 25  # roughly in milliseconds, but the same on every machine

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.play = [0.0] * len(setup.players)
        self.choices = [0] * len(setup.players)
        self.mistakes: dict[Hashable, Mistake] = {}
        self._judge = Judge()
        self._effort = 0

    @property
    def effort(self) -> int:
        return self._effort + self._judge.opinions * self.effort_of_an_opinion

    def enter(self, view: View, number: int, made: Move) -> None:
        """Weigh a choice among two or more moves."""
        seat = view.seat
        assert seat is not None
        self.choices[seat] += 1
        self._effort += (len(view.events) + len(view.legal_moves)) // 50
        mistake = None
        if verdict := self._judge.verdict(view, made, self.least_cost(view), self.is_sure):
            mine, best, cost = verdict
            deal = view.deal_number
            mistake = Mistake(
                deal, number, seat, made, best.move, cost, mine.reason, best.reason, view
            )
        self.book(view, seat, made, mistake)

    def least_cost(self, view: View) -> float:
        """Moves that are closer than this are as good as each other."""
        return max(_LEAST_COST, _LEAST_SHARE_OF_THE_POT * view.pot)

    def is_sure(self, move: Move) -> bool:
        """Whether a player can be blamed for not making this move."""
        return True

    def book(self, view: View, seat: int, made: Move, mistake: Mistake | None) -> None:
        if mistake:
            self.mistakes[mistake.move] = mistake
            self.share_out(mistake)

    def share_out(self, mistake: Mistake) -> None:
        others = [seat for seat in range(len(self.play)) if seat != mistake.seat]
        self.play[mistake.seat] -= mistake.cost
        for other in others:
            self.play[other] += mistake.cost / len(others)

    def transfer(self, loser: int, gainer: int, amount: float) -> None:
        self.play[loser] -= amount
        self.play[gainer] += amount


class _Bets(Ledger):
    """Minoru: a bet is worth its mean gain to the bettor, and the opposite to the banker."""

    effort_of_an_opinion = 1

    def least_cost(self, view: View) -> float:
        doubt = max(bet.gain_ci95 for bet in minoru_odds(self.setup.options).bets.values())
        return max(_LEAST_COST, float(doubt * self.setup.options["max_stake"]))

    def book(self, view: View, seat: int, made: Move, mistake: Mistake | None) -> None:
        if mistake:
            self.mistakes[mistake.move] = mistake
        if made.target and made.amount:
            gain = minoru_odds(self.setup.options).bets[made.target].gain
            self.transfer(view.dealer, seat, made.amount * gain)


class _Trades(Ledger):
    """Speculant: a sale is worth the gap between the card's price and its exact worth."""

    effort_of_an_opinion = 1
    _auctions = 0

    def is_sure(self, move: Move) -> bool:
        # An offer, or a bid that the seller may refuse, gains only if someone else errs.
        return move is not OFFER and move.amount in (None, self.setup.options["limit"])

    def book(self, view: View, seat: int, made: Move, mistake: Mistake | None) -> None:
        self._auctions += made is OFFER
        market: Market = view.facts
        if auction := market.auction:
            worth = lot(view, blind=auction.blind).worth
            if made is ACCEPT and auction.bidder is not None:
                self.transfer(seat, auction.bidder, worth - auction.bid)
            elif made.amount and made.amount == self.setup.options["limit"]:
                self.transfer(auction.seller, seat, worth - made.amount)
            self._mark_once((self._auctions, seat), made, mistake)
        elif mistake:
            self.mistakes[mistake.move] = mistake
            if made is PEEK:
                self.share_out(mistake)

    def _mark_once(self, occasion: Hashable, made: Move, mistake: Mistake | None) -> None:
        """A card is bought or missed once, however often a player speaks at its auction."""
        earlier = self.mistakes.get(occasion)
        if earlier and made.amount and made == earlier.best:
            del self.mistakes[occasion]
        elif mistake and (not earlier or mistake.cost >= earlier.cost):
            self.mistakes[occasion] = mistake


def ledger_for(setup: Setup) -> Ledger:
    exact: dict[type, type[Ledger]] = {Minoru: _Bets, Speculant: _Trades}
    return exact.get(setup.game, Ledger)(setup)

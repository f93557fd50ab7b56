"""Reviewing Minoru, where every bet has a known mean gain."""

from gamester.analysis.review.findings import Mistake
from gamester.analysis.review.ledgers import MIN_COST, Ledger
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.minoru.chances import minoru_odds
from gamester.families.minoru.variants import is_modelled


class MinoruLedger(Ledger):
    """A bet is worth its mean gain to the bettor, and the opposite to the banker."""

    assessment_effort = 1
    applies_to = staticmethod(is_modelled)
    _banker: int | None = None

    def own(self, seat: int) -> float:
        return 0 if seat == self._banker else self.play[seat]

    def min_cost(self, view: View) -> float:
        margin = max(bet.gain_ci95 for bet in minoru_odds(self.setup.options).bets.values())
        return max(MIN_COST, float(margin * self.setup.options["max_stake"]))

    def can_be_blamed(self, made: Move) -> bool:
        """Only a bet that loses on average. How much to risk on a good one is a matter of taste."""
        if not made.target:
            return False
        bet = minoru_odds(self.setup.options).bets[made.target]
        return bet.gain + bet.gain_ci95 < 0

    def record(self, view: View, seat: int, made: Move, mistake: Mistake | None) -> None:
        if mistake:
            self.mistakes[mistake.move] = mistake
        if made.target and made.amount:
            gain = minoru_odds(self.setup.options).bets[made.target].gain
            self._banker = view.dealer
            self.transfer(view.dealer, seat, made.amount * gain)

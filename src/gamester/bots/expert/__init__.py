"""The strongest opponent: its family's strategy where that applies, or else a general search."""

import random
from collections.abc import Sequence

from gamester.bots.assessment import Assessment, ExactAssessment, Valuation
from gamester.bots.base import Bot
from gamester.bots.expert import search
from gamester.core.errors import Phrase
from gamester.core.family import family_part
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.view import View


class ExpertStrategy:
    """Subclassed in `families/<family>/expert`. By default, a search that can play any game."""

    cost = 1000  # of playing one seat for one deal, where the casual bot costs 1
    values_points = True  # rather than chips, in a game that is won on points
    gap_worth_telling = 0.1  # in a hint, between the best move and a runner-up

    @staticmethod
    def applies_to(setup: Setup) -> bool:
        """False for a subclass of the game whose rules the strategy does not model."""
        return True

    def value_moves(self, view: View, rng: random.Random) -> list[Valuation]:
        """Every legal move. Of equally good moves, the earlier is preferred."""
        return search.value_moves(view, rng)

    def choose(self, view: View, rng: random.Random) -> Move:
        return max(self.value_moves(view, rng), key=lambda each: each.value).move

    def explain_difference(self, view: View, better: Valuation, worse: Valuation) -> Phrase:
        """What makes one move better than another, or that nothing does. It stands on its own."""
        return search.explain_difference(view, better, worse)

    def explain_only_move(self, view: View, only: Valuation) -> Phrase:
        return Phrase("There is no other move.")

    def runner_up(self, ranked: Sequence[Valuation]) -> Valuation:
        """The move that a hint weighs the best one against."""
        bar = ranked[0].value - self.gap_worth_telling
        worse = (each for each in ranked if each.value <= bar)
        return next(worse, ranked[1])

    def improvement(self, worse: Valuation, ranked: Sequence[Valuation]) -> Valuation:
        """The best move to make in place of this one."""
        return ranked[0]


def expert_strategy(setup: Setup) -> ExpertStrategy:
    strategy = family_part(setup.game, "expert", ExpertStrategy)
    return strategy() if strategy.applies_to(setup) else ExpertStrategy()


class Expert(Bot):
    def value_moves(self, view: View) -> list[Valuation]:
        """Every legal move, best first."""
        if not view.legal_moves:
            return []
        valuations = expert_strategy(view.setup).value_moves(view, self.rng)
        return sorted(valuations, key=lambda each: -each.value)

    def assess(self, view: View) -> list[Assessment]:
        """Every legal move, best first, with its value in chips and a reason.

        The best move's reason sets it against a runner-up, and any other's against the best.
        """
        strategy, ranked = expert_strategy(view.setup), self.value_moves(view)

        def reason(one: Valuation) -> Phrase:
            if len(ranked) == 1:
                return strategy.explain_only_move(view, one)
            if one is ranked[0]:
                return strategy.explain_difference(view, one, strategy.runner_up(ranked))
            return strategy.explain_difference(view, strategy.improvement(one, ranked), one)

        return [
            (ExactAssessment if each.exact else Assessment)(each.move, each.value, reason(each))
            for each in ranked
        ]

    def decide(self, view: View) -> Move:
        return expert_strategy(view.setup).choose(view, self.rng)

"""The strongest opponent: its family's strategy where that applies, or else a general search."""

import random

from gamester.bots.assessment import Assessment
from gamester.bots.base import Bot
from gamester.bots.expert import search
from gamester.core.family import family_part
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.view import View


class ExpertStrategy:
    """Subclassed in `families/<family>/expert`. By default, a search that can play any game."""

    cost = 1000  # of playing one seat for one deal, where the casual bot costs 1
    values_points = True  # rather than chips, in a game that is won on points

    @staticmethod
    def applies_to(setup: Setup) -> bool:
        """False for a subclass of the game whose rules the strategy does not model."""
        return True

    def assess(self, view: View, rng: random.Random) -> list[Assessment]:
        """Every legal move. Of equally good moves, the earlier is preferred."""
        return search.assess(view, rng)

    def choose(self, view: View, rng: random.Random) -> Move:
        return max(self.assess(view, rng), key=lambda each: each.value).move


def expert_strategy(setup: Setup) -> ExpertStrategy:
    strategy = family_part(setup.game, "expert", ExpertStrategy)
    return strategy() if strategy.applies_to(setup) else ExpertStrategy()


class Expert(Bot):
    def assess(self, view: View) -> list[Assessment]:
        """Every legal move, best first, with its value in chips and a reason."""
        if not view.legal_moves:
            return []
        assessments = expert_strategy(view.setup).assess(view, self.rng)
        return sorted(assessments, key=lambda each: -each.value)

    def decide(self, view: View) -> Move:
        return expert_strategy(view.setup).choose(view, self.rng)

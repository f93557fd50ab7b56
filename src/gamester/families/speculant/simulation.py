"""Simulating Speculant: no peeking, and deals that take longer than most."""

from gamester.analysis.family import FamilySimulation
from gamester.core.errors import BadOption, Phrase
from gamester.core.setup import Setup
from gamester.families.speculant.chances import void_chance

_FEWEST_WITH_GROWING_POTS = 1000
_FEWEST_SCALE = 13  # found with benchmarks/interval_coverage.py


class SpeculantSimulation(FamilySimulation):
    def check(self, setup: Setup) -> None:
        if setup.options["peeking"]:
            problem = Phrase(
                "Option peeking is for records of play with real cards. "
                "Simulations and adapters do not take it."
            )
            raise BadOption("bad_option", problem)

    def deal_cost(self, setup: Setup) -> float:
        return 2 / (1 - void_chance(setup))  # for the auctions, and the deals that are void

    def fewest_deals(self, setup: Setup) -> int:
        """A run of void deals makes a rare large pot."""
        void = void_chance(setup)
        if void and setup.options["top_up"] == "pot":
            return _FEWEST_WITH_GROWING_POTS
        return max(super().fewest_deals(setup), round(_FEWEST_SCALE / (1 - void) ** 2))

"""Simulating Speculant: no peeking, and deals that take longer than most."""

from gamester.analysis.family import FamilySimulation
from gamester.core.errors import BadOption, Phrase
from gamester.core.setup import Setup
from gamester.families.speculant.chances import void_chance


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

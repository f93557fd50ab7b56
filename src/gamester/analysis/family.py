"""What simulations and their reports need to know about a family of games."""

from gamester.analysis.intervals import FEWEST_FOR_INTERVAL
from gamester.core.family import family_part
from gamester.core.setup import Setup
from gamester.words import Words

_FEWEST_A_PLAYER, _ENOUGH_DEALS = 5, 50  # at a large table each seat seldom wins


class FamilySimulation:
    """Subclassed in `families/<family>/simulation.py`."""

    def check(self, setup: Setup) -> None:
        """Raise BadOption if these options cannot be simulated."""

    def deal_cost(self, setup: Setup) -> float:
        """The work of one counted deal, relative to a short deal that is never void."""
        return 1

    def fewest_deals(self, setup: Setup) -> int:
        """For an interval: enough to have met the rare results that weigh on a mean."""
        return max(FEWEST_FOR_INTERVAL, min(_FEWEST_A_PLAYER * len(setup.players), _ENOUGH_DEALS))

    def dealer_role(self, words: Words) -> str:
        """What a report calls the dealer, after the seat's number."""
        return words.say_as("seat in results", "dealer")

    def dealer_label(self, words: Words) -> str:
        """The same as a row's label in a chart."""
        return words.say_as("odds", "Dealer")


def family_simulation(setup: Setup) -> FamilySimulation:
    return family_part(setup.game, "simulation", FamilySimulation)()


def fewest_deals(*setups: Setup) -> int:
    """For an interval under all of these rules."""
    return max(family_simulation(setup).fewest_deals(setup) for setup in setups)

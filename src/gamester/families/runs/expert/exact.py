"""Two players with every card dealt: exact values, as far as the budget allows."""

import random
from contextlib import suppress

from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.runs.expert.monte_carlo import Estimate, estimate
from gamester.families.runs.solver.choices import Choice, best_choice, search_for
from gamester.families.runs.solver.search import Budget, OutOfBudget

BUDGET = 80_000
_PLAYOUTS = 500


def exact_estimates(view: View, rng: random.Random, *, every_move: bool) -> dict[Move, Estimate]:
    """Every legal move, best first. Which comes first does not depend on `every_move`.

    Playouts order the search, and stand in for whatever it leaves unproved.
    """
    estimates = estimate(view, rng, _PLAYOUTS, noisy=True)
    search, match = search_for(view.setup, Budget(BUDGET)), view.sample(rng)
    choices = [Choice(search, match, move) for move in estimates]
    best = None
    with suppress(OutOfBudget):
        best = best_choice(choices)
        for choice in choices if every_move else ():
            choice.settle()

    def within_bounds(choice: Choice) -> Estimate:
        value, goes_out, _ = estimates[choice.move]
        return Estimate(
            min(max(value, choice.low), choice.high), goes_out, choice.low == choice.high
        )

    choices.sort(key=lambda choice: (choice is not best, -within_bounds(choice).value))
    return {choice.move: within_bounds(choice) for choice in choices}

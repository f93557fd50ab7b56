"""The expert at Manille and Comet: playouts over sampled deals, or exact search for two.

The exact search has a fixed count of steps. Where it fits, the move is perfect; otherwise the
playouts' estimates are held within the bounds that it has proved. With hidden cards:

1. Each guess at the deal agrees with all that the seat has seen.
2. Each opponent is imagined as a beginner, who leads the lowest card, or as a skilled player.
   Their leads in this deal set the odds between the two.
3. Every legal move is tried on the same guesses. In a playout each player leads from their own
   cards and the table's alone. The skilled player's weights are a least-squares fit of what each
   lead gained in four-handed self-play.
4. After every 32 guesses, moves that clearly trail are dropped, so their values are rough.
"""

import random

from gamester.bots.assessment import Valuation
from gamester.bots.expert import ExpertStrategy
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.runs.expert import reasons
from gamester.families.runs.expert.exact import exact_estimates
from gamester.families.runs.expert.monte_carlo import Estimate, estimate
from gamester.families.runs.hidden_cards import nothing_is_hidden
from gamester.families.runs.variants import is_modelled


class RunsExpert(ExpertStrategy):
    values_points = False
    gap_worth_telling = 0.5  # a smaller one may be the luck of the trials
    applies_to = staticmethod(is_modelled)
    explain_difference = staticmethod(reasons.explain_difference)
    explain_only_move = staticmethod(reasons.explain_only_move)

    def value_moves(self, view: View, rng: random.Random) -> list[Valuation]:
        """Every legal move, best first."""
        return [
            Valuation(move, float(found.value), {"wins": found.goes_out}, found.exact)
            for move, found in _estimates(view, rng, every_move=True).items()
        ]

    def choose(self, view: View, rng: random.Random) -> Move:
        """The move that `value_moves` would put first, without valuing the others exactly."""
        return next(iter(_estimates(view, rng, every_move=False)))


def _estimates(view: View, rng: random.Random, *, every_move: bool) -> dict[Move, Estimate]:
    if nothing_is_hidden(view):
        return exact_estimates(view, rng, every_move=every_move)
    return estimate(view, rng)

"""Expert Minoru: the most on any bet whose odds are better than fair, and nothing on the rest."""

import random
from collections.abc import Sequence
from math import isclose

from gamester.bots.assessment import Valuation
from gamester.bots.expert import ExpertStrategy
from gamester.core.view import View
from gamester.families.minoru import reasons
from gamester.families.minoru.chances import minoru_odds
from gamester.families.minoru.variants import is_modelled
from gamester.games.minoru import COLOURS, DONE, HORSES


class MinoruExpert(ExpertStrategy):
    cost = 15
    applies_to = staticmethod(is_modelled)
    explain_difference = staticmethod(reasons.explain_difference)

    def value_moves(self, view: View, rng: random.Random) -> list[Valuation]:
        options = view.setup.options
        odds = minoru_odds(options).bets
        mine = [bet for bet in view.facts.bets if bet.seat == view.seat]
        placed = sum(bet.stake * odds[bet.on].gain for bet in mine)
        still_open = {move.target for move in view.legal_moves}
        best_gain = {
            kind: max(
                [0, *(options["max_stake"] * odds[on].gain for on in kind if on in still_open)]
            )
            for kind in (HORSES, COLOURS)
        }

        found = [Valuation(DONE, placed)]
        for move in view.legal_moves:
            if move.target and move.amount:
                # A bet of one kind leaves the best of the other kind still to be made.
                later = best_gain[COLOURS if move.target in HORSES else HORSES]
                found.append(Valuation(move, placed + move.amount * odds[move.target].gain + later))
        return found

    def runner_up(self, ranked: Sequence[Valuation]) -> Valuation:
        return next((each for each in ranked[1:] if each.move is DONE), ranked[1])

    def improvement(self, worse: Valuation, ranked: Sequence[Valuation]) -> Valuation:
        """Of the equally good bets, the nearest: on the same horse, or else of the same kind."""
        on, top = worse.move.target, ranked[0].value
        kind = HORSES if on in HORSES else COLOURS if on else ()
        best = (each for each in ranked if each is not worse and isclose(each.value, top))
        return max(best, key=lambda each: (each.move.target == on, each.move.target in kind))

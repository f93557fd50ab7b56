"""The expert at counting games: compare the value of sticking with that of drawing."""

import random
from typing import NamedTuple

from gamester.bots.assessment import Valuation
from gamester.bots.expert import ExpertStrategy
from gamester.core.view import View
from gamester.families.counting import reasons
from gamester.families.counting.equilibrium import chance_of_drawing
from gamester.families.counting.rivals import RivalEstimate, estimate_rivals
from gamester.families.counting.showdown import DrawRules, Prospects
from gamester.families.counting.totals import BUST
from gamester.families.counting.variants import is_modelled
from gamester.games._counting import DRAW, STICK, VALUES, total

_MIN_SHARE_LEFT = 0.05  # an unseen card may be in the stock, however unlikely that seems


class _Plan(NamedTuple):
    value: float
    wins: float
    hits: float = 0.0  # the chance of ending on the target


class CountingExpert(ExpertStrategy):
    cost = 5
    applies_to = staticmethod(is_modelled)
    explain_difference = staticmethod(reasons.explain_difference)
    explain_only_move = staticmethod(reasons.explain_only_move)

    def value_moves(self, view: View, rng: random.Random) -> list[Valuation]:
        estimates = estimated_values(view)
        if len(estimates) == 1 or (chance := chance_of_drawing(view)) is None:
            return estimates
        # Estimates alone can be exploited. So the equilibrium's move comes first, and the other
        # is valued the same if it is part of the equilibrium too, or else no higher.
        played, other = estimates if rng.random() < chance else estimates[::-1]
        value = played.value if 0 < chance < 1 else min(played.value, other.value)
        return [played, other._replace(value=value)]


def estimated_values(view: View) -> list[Valuation]:
    """Drawing, if that is legal, and then sticking, against a guess at how the others play."""
    rules = DrawRules.of(view.setup)
    estimate = estimate_rivals(view, rules)
    wins, values = estimate.prospects
    held, target = total(view.hand, rules.ace), rules.target
    if held >= target:
        ending = held if held == target else BUST
        return [Valuation(STICK, values[ending], {"wins": wins[ending]})]

    shares = _next_card(view, rules, estimate)
    drawing = _plan_after_draw(held, shares, estimate.prospects)
    bust = sum(share for value, share in shares.items() if held + value > target)
    return [
        Valuation(DRAW, drawing.value, {"wins": drawing.wins, "hits": drawing.hits, "bust": bust}),
        Valuation(STICK, values[held], {"wins": wins[held]}),
    ]


def _next_card(view: View, rules: DrawRules, estimate: RivalEstimate) -> dict[int, float]:
    """The chance of each value. Those who drew many cards have used up the small ones."""
    unseen = dict(rules.pack)
    for hand in view.hands:
        for card in filter(None, hand):
            unseen[VALUES[rules.ace][card]] -= 1
    count = sum(unseen.values())
    mean = sum(value * copies for value, copies in unseen.items()) / count
    spread = sum((value - mean) ** 2 * copies for value, copies in unseen.items())
    # The straight line through the values that gives the hidden cards their number and sum.
    tilt = (estimate.points_hidden - estimate.cards_hidden * mean) / spread if spread else 0.0
    untaken = 1 - estimate.cards_hidden / count
    left = {
        value: copies * max(_MIN_SHARE_LEFT, untaken - tilt * (value - mean))
        for value, copies in unseen.items()
        if copies
    }
    whole = sum(left.values())
    return {value: copies / whole for value, copies in left.items()}


def _plan_after_draw(held: int, shares: dict[int, float], prospects: Prospects) -> _Plan:
    """Draw one card, and then do whatever is best."""
    wins, values = prospects
    target = len(wins) - 1
    bust = _Plan(values[BUST], wins[BUST])
    best = {target: _Plan(values[target], wins[target], 1.0)}
    for start in range(target - 1, held - 1, -1):
        value = chance = hits = 0.0
        for card, share in shares.items():
            then = best.get(start + card, bust)
            value += share * then.value
            chance += share * then.wins
            hits += share * then.hits
        drawing = _Plan(value, chance, hits)
        best[start] = max(drawing, _Plan(values[start], wins[start]))
    return drawing

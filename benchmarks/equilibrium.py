"""Works out the equilibria that the expert plays two-handed, and writes them into the package.

    python benchmarks/equilibrium.py

The method is counterfactual regret minimisation (CFR+). It takes a few minutes.
"""

import json
from math import perm

import numpy as np
from two_handed import COPIES, GAMES, TwoHanded

from gamester.families.counting.equilibrium import STRATEGIES, hand_key, situation_key

ITERATIONS = {"hannikin": 3000, "one-and-thirty": 200}
STRAY = 1e-5  # how often eldest plays as people do, so that the dealer has an answer to that too
NEGLIGIBLE = 1e-4  # a hand that departs from its situation's threshold more rarely is left out


class Learner:
    """One player's choices in one situation."""

    def __init__(self, hands):
        self.hands = hands
        self.regrets = np.zeros((2, len(hands.hands)))  # of not sticking, and of not drawing
        self.drawing = hands.open * 0.5
        self.reach, self.draws = np.zeros((2, len(hands.hands)))

    def learn(self, sticking, weight):
        drawn = self.hands.draw_values(sticking, self.drawing)
        played = sticking + self.drawing * (drawn - sticking)
        self.regrets = np.maximum(0, self.regrets + np.array([sticking, drawn]) - played)
        whole = self.regrets.sum(axis=0)
        np.divide(self.regrets[1], whole, out=self.drawing, where=whole > 0)
        self.drawing *= self.hands.open
        reach = weight * self.hands.reached(self.drawing)
        self.reach += reach
        self.draws += reach * self.drawing

    def summary(self, chance_of_situation=1.0):
        """The average strategy, as the total to stick at and the hands that depart from it."""
        hands = self.hands
        average = np.divide(self.draws, self.reach, out=hands.open * 1.0, where=self.reach > 0)
        reach = hands.reached(average) * card_chances(hands) * chance_of_situation

        def departures(threshold):
            return reach * abs(average - (hands.totals < threshold))

        totals = range(1, hands.totals[hands.open].max() + 2)
        threshold = min(totals, key=lambda each: departures(each).sum())
        odd = np.flatnonzero(departures(threshold) > NEGLIGIBLE)
        return [threshold, {hand_key(hands.hands[n]): round(average[n], 2) for n in odd}]


def card_chances(hands):
    """The chance of each hand's values, in any one order."""
    ways = np.array([[perm(copies, n) for n in range(17)] for copies in COPIES.values()], float)
    packs = np.array([float(perm(52, size)) for size in hands.sizes])
    return ways[np.arange(len(COPIES)), hands.counts].prod(axis=1) / packs


def solve(name):
    game = TwoHanded(name)
    eldest = {first: Learner(hands) for first, hands in game.eldest.items()}
    dealer = {seen: Learner(game.dealer) for seen in game.blocks}
    habits = {
        first: hands.open * np.where(hands.totals < game.setup.game.target - 4, 1, 0.3)
        for first, hands in game.eldest.items()
    }
    _, against_habits = game.dealer_values(habits)
    for iteration in range(1, ITERATIONS[name] + 1):
        values = game.eldest_values({key: each.drawing for key, each in dealer.items()})
        for key, learner in eldest.items():
            learner.learn(values[key], iteration**2)
        _, values = game.dealer_values({key: each.drawing for key, each in eldest.items()})
        for key, learner in dealer.items():
            learner.learn(values[key] + STRAY * against_habits[key], iteration**2)

    def answer(first):
        return first == 1 if len(eldest) > 1 else None

    strategy = {
        situation_key(answer(first), None): each.summary() for first, each in eldest.items()
    }
    for (first, size), learner in dealer.items():
        hands = game.eldest[first]
        could_hold = (hands.reached(hands.open) * card_chances(hands))[hands.sizes == size].sum()
        strategy[situation_key(answer(first), size)] = learner.summary(could_hold)
    return strategy


if __name__ == "__main__":
    STRATEGIES.write_text(json.dumps({name: solve(name) for name in GAMES}) + "\n", "utf-8")

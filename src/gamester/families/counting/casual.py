"""The casual bot at counting games: stick a few short of the target, closer with more rivals."""

import random

from gamester.bots.casual import CasualStrategy
from gamester.bots.casual.temperament import Temperament
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.games._counting import DRAW, STICK, total


class CountingCasual(CasualStrategy):
    def decide(self, view: View, temperament: Temperament, rng: random.Random) -> Move:
        rivals = len(view.hands) - 1 - len(view.facts.out)
        threshold = casual_threshold(temperament.boldness, view.facts.target, rivals)
        return DRAW if total(view.hand, view.setup.options["ace"]) < threshold else STICK


def casual_threshold(boldness: float, target: int, rivals: int) -> int:
    return target - (4 if rivals <= 3 else 3) + round(2 * boldness)

"""The default opponent: its family's rules of thumb, varied by a temperament."""

import random

from gamester.bots.base import Bot
from gamester.bots.casual.temperament import Temperament
from gamester.bots.simple import any_honest_move
from gamester.core.family import family_part
from gamester.core.moves import Move
from gamester.core.view import View


class CasualStrategy:
    """Subclassed in `families/<family>/casual.py`. By default, random play."""

    def decide(self, view: View, temperament: Temperament, rng: random.Random) -> Move:
        return any_honest_move(view, rng)


class Casual(Bot):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._temperament_seed = self.rng.getrandbits(32)
        self._temperaments: dict[int | None, Temperament] = {}

    def decide(self, view: View) -> Move:
        # One bot may play every seat, and seats must value cards differently in order to trade.
        if view.seat not in self._temperaments:
            seed = f"{self._temperament_seed}/{view.seat}"
            self._temperaments[view.seat] = Temperament.from_seed(seed)
        strategy = family_part(view.setup.game, "casual", CasualStrategy)()
        move = strategy.decide(view, self._temperaments[view.seat], self.rng)
        # A subclass of the game may forbid the move that the rule of thumb gives.
        return move if move in view.legal_moves else any_honest_move(view, self.rng)

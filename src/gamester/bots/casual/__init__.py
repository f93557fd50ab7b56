"""The default opponent: sensible rules of thumb, coloured by a temperament."""

import random
from collections.abc import Callable

from gamester.bots.base import Bot
from gamester.bots.casual.temperament import Temperament
from gamester.bots.simple import any_honest_move
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.counting import casual as drawing
from gamester.families.minoru import casual as betting
from gamester.families.runs import casual as shedding
from gamester.families.speculant import casual as trading
from gamester.games._counting import Counting
from gamester.games._runs import Runs
from gamester.games.minoru import Minoru
from gamester.games.speculant import Speculant

_HABITS: dict[type, Callable[[View, Temperament, random.Random], Move]] = {
    Minoru: betting.decide,
    Speculant: trading.decide,
    Counting: drawing.decide,
    Runs: shedding.decide,
}


class Casual(Bot):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._character = self.rng.getrandbits(32)
        self._temperaments: dict[int | None, Temperament] = {}

    def decide(self, view: View) -> Move:
        # One bot may serve a whole table, and its seats must still disagree to trade.
        if view.seat not in self._temperaments:
            self._temperaments[view.seat] = Temperament.drawn(f"{self._character}/{view.seat}")
        for family in view.setup.game.__mro__:
            if family in _HABITS:
                return _HABITS[family](view, self._temperaments[view.seat], self.rng)
        return any_honest_move(view, self.rng)

"""Casual Minoru: mostly a horse with a short way to go, and sometimes its colour too."""

import random

from gamester.bots.casual import CasualStrategy
from gamester.bots.casual.temperament import Temperament
from gamester.core.moves import Move, move
from gamester.core.view import View
from gamester.games.minoru import COLOUR, DONE, HORSES

_CHANCE_OF_A_COLOUR_BET = 0.4


class MinoruCasual(CasualStrategy):
    def decide(self, view: View, temperament: Temperament, rng: random.Random) -> Move:
        options = view.setup.options
        backed = [bet.on for bet in view.facts.bets if bet.seat == view.seat]
        share = rng.uniform(0.3, 0.8) + 0.2 * temperament.boldness
        if not backed:
            # Each further step puts a timid player off more than a bold one.
            reluctance = 5 - 2 * temperament.boldness
            extra_steps = [steps - min(options["steps"]) for steps in options["steps"]]
            [lane] = rng.choices(range(len(HORSES)), [reluctance**-extra for extra in extra_steps])
            return _bet(HORSES[lane], share * options["max_stake"] / (1 + extra_steps[lane]))
        if len(backed) == 1 and backed[0] in HORSES and rng.random() < _CHANCE_OF_A_COLOUR_BET:
            return _bet(COLOUR[backed[0]], share * options["max_stake"] / 2)
        return DONE


def _bet(target: str, stake: float) -> Move:
    return move("bet", target=target, amount=max(1, round(stake)))

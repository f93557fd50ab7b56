"""The baseline bot, which plays at random."""

import random

from gamester.bots.base import Bot
from gamester.bots.family import family_bots
from gamester.core.moves import Move
from gamester.core.view import View


def any_honest_move(view: View, rng: random.Random) -> Move:
    """A random legal move, other than one that counts as cheating."""
    moves, cheat = view.legal_moves, family_bots(view.setup.game).cheating_move
    return rng.choice([move for move in moves if move is not cheat] if cheat else moves)


class RandomBot(Bot):
    def decide(self, view: View) -> Move:
        return any_honest_move(view, self.rng)

"""Baseline bots: random play, and stick-at-N."""

import random

from gamester.bots.base import Bot
from gamester.bots.family import family_bots
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.moves import Move
from gamester.core.view import View


def any_honest_move(view: View, rng: random.Random) -> Move:
    """A random legal move, other than one that counts as cheating."""
    moves, cheat = view.legal_moves, family_bots(view.setup.game).cheating_move
    return rng.choice([move for move in moves if move is not cheat] if cheat else moves)


class RandomBot(Bot):
    def decide(self, view: View) -> Move:
        return any_honest_move(view, self.rng)


class StickAt(Bot):
    def __init__(self, threshold: int, seed: int | None = None) -> None:
        super().__init__(seed)
        self.threshold = threshold

    def check_game(self, game: type[Game]) -> None:
        if not family_bots(game).stick_thresholds(game):
            problem = Phrase(
                "stick-at-N plays only One-and-Thirty, Bone Ace and Hannikin, not {game}.",
                game=game.name,
            )
            raise BadOption("unknown_bot", problem)

    def decide(self, view: View) -> Move:
        return family_bots(view.setup.game).stick_at(self.threshold, view)

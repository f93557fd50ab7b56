"""Bots with one idea each, as yardsticks."""

import random

from gamester.bots.base import Bot
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.games._counting import DRAW, STICK, Counting, total
from gamester.games.speculant import PEEK


def any_honest_move(view: View, rng: random.Random) -> Move:
    moves = view.legal_moves
    return rng.choice([move for move in moves if move is not PEEK] if PEEK in moves else moves)


class RandomBot(Bot):
    def decide(self, view: View) -> Move:
        return any_honest_move(view, self.rng)


class StickAt(Bot):
    def __init__(self, enough: int, seed: int | None = None) -> None:
        super().__init__(seed)
        self.enough = enough

    def check_game(self, game: type[Game]) -> None:
        if Counting not in game.__mro__:
            problem = Phrase(
                "stick-at-N plays only One-and-Thirty, Bone Ace and Hannikin, not {game}.",
                game=game.name,
            )
            raise BadOption("unknown_bot", problem)

    def decide(self, view: View) -> Move:
        return DRAW if total(view.hand, view.setup.options["ace"]) < self.enough else STICK

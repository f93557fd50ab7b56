"""The base class of all bots."""

import random
from abc import ABC, abstractmethod
from numbers import Integral

from gamester.core.errors import Phrase, WrongPhase
from gamester.core.game import Game
from gamester.core.moves import Move
from gamester.core.view import View


class Bot(ABC):
    def __init__(self, seed: int | None = None) -> None:
        self.rng = random.Random(int(seed) if isinstance(seed, Integral) else seed)

    def check_game(self, game: type[Game]) -> None:  # noqa: B027 (most bots play every game)
        """Raise BadOption if this bot cannot play that game."""

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        self.check_game(view.setup.game)
        if not view.legal_moves:
            raise WrongPhase("no_move", Phrase("This seat has no move to make now."))
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return self.decide(view)

    @abstractmethod
    def decide(self, view: View) -> Move:
        """Choose among two or more legal moves."""

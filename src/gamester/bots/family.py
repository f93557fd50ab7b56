"""What the simple bots need to know about a family of games."""

from collections.abc import Callable, Sequence

from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.view import View


class FamilyBots:
    """Subclassed in `families/<family>/bots.py`. By default: no cheating, and no stick-at-N."""

    cheating_move: Move | None = None  # legal, but never made by a bot

    @staticmethod
    def stick_thresholds(game: type[Game]) -> Sequence[int]:
        """The values of N worth offering for stick-at-N. Empty if that bot cannot play."""
        return ()

    @staticmethod
    def stick_at(threshold: int, view: View) -> Move:
        """The move of stick-at-N. Needed only with `stick_thresholds`."""
        raise NotImplementedError

    @classmethod
    def fast_stick_at(cls, threshold: int, match: Match, seat: int) -> Move:
        """The same move for simulations, where a family may save the cost of building a view."""
        return cls.stick_at(threshold, match.view(seat))

    @staticmethod
    def fast_casual(setup: Setup) -> Callable[[float, Match, int], Move] | None:
        """A casual bot's move from its boldness, if a simulation can find that without a view."""
        return None


def family_bots(game: type[Game]) -> type[FamilyBots]:
    return family_part(game, "bots", FamilyBots)

"""What the simple bots need to know about a family of games."""

from collections.abc import Callable, Sequence

from gamester.bots.base import Bot
from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.words import Words


class FamilyBots:
    """Subclassed in `families/<family>/bots.py`. By default it has no bots of its own."""

    cheating_move: Move | None = None  # legal, but never made by a bot
    patterns: tuple[str, ...] = ()  # its own bots' names, as an error lists them

    @staticmethod
    def offered(game: type[Game]) -> Sequence[str]:
        """The names of its own bots that are worth offering for this game."""
        return ()

    @staticmethod
    def named(name: str, seed: int | None) -> Bot | None:
        """Its own bot of that name, if it has one."""
        return None

    @staticmethod
    def label(name: str, words: Words) -> str:
        """What people are shown of one of its own bots."""
        return name

    @staticmethod
    def fast_move(bot: object) -> Callable[[Match, int], Move] | None:
        """That bot's move, if a simulation can find it with no view and no seed."""
        return None

    @staticmethod
    def fast_casual(setup: Setup) -> Callable[[float, Match, int], Move] | None:
        """A casual bot's move from its boldness, if a simulation can find that without a view."""
        return None


def family_bots(game: type[Game]) -> type[FamilyBots]:
    return family_part(game, "bots", FamilyBots)

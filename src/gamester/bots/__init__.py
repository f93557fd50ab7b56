"""Bots by name. A bot is given a view and nothing else."""

from gamester.bots.base import Bot
from gamester.bots.casual import Casual
from gamester.bots.expert import Expert
from gamester.bots.family import FamilyBots, family_bots
from gamester.bots.simple import RandomBot
from gamester.catalogue import all_family_parts
from gamester.core.errors import BadOption, Phrase, quoted, with_suggestion
from gamester.core.game import Game
from gamester.core.names import slug

__all__ = ["Bot", "bot", "bots_for"]

BOTS: dict[str, type[Bot]] = {"random": RandomBot, "casual": Casual, "expert": Expert}


def bot(name: str, *, seed: int | None = None) -> Bot:
    """A new bot. With a seed, it makes the same choices from the same views."""
    key = slug(str(name))
    if key in BOTS:
        return BOTS[key](seed)
    families = all_family_parts("bots", FamilyBots)
    for family in families:
        if found := family.named(key, seed):
            return found
    known = [*BOTS, *(pattern for family in families for pattern in family.patterns)]
    problem = Phrase("There is no bot “{name}”.", name=quoted(name))
    raise BadOption("unknown_bot", with_suggestion(problem, name, known))


def bots_for(game: type[Game]) -> list[str]:
    """The names of the bots to offer for a game, the default first."""
    return ["casual", "expert", "random", *family_bots(game).offered(game)]

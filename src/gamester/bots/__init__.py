"""Bots by name. A bot is given a view and nothing else."""

import re

from gamester.bots.base import Bot
from gamester.bots.casual import Casual
from gamester.bots.expert import Expert
from gamester.bots.family import family_bots
from gamester.bots.simple import RandomBot, StickAt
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
    if stick_at := re.fullmatch(r"stick-at-(\d{1,3})", key):
        return StickAt(int(stick_at[1]), seed)
    problem = Phrase("There is no bot “{name}”.", name=quoted(name))
    raise BadOption("unknown_bot", with_suggestion(problem, name, [*BOTS, "stick-at-N"]))


def bots_for(game: type[Game]) -> list[str]:
    """The names of the bots to offer for a game, the default first."""
    thresholds = family_bots(game).stick_thresholds(game)
    return ["casual", "expert", "random", *(f"stick-at-{each}" for each in thresholds)]

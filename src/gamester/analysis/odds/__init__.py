"""A game's odds under any rules: first the figures, then tables of them in any language."""

from collections.abc import Callable
from typing import NamedTuple

from gamester.analysis.odds import sampled
from gamester.analysis.odds.sampled import Sampling
from gamester.analysis.odds.table import Figures, FigureTable
from gamester.core.cards import Card
from gamester.core.errors import BadOption, Phrase
from gamester.core.setup import Setup
from gamester.families.counting import odds as counting
from gamester.families.minoru import odds as minoru
from gamester.families.speculant import odds as speculant
from gamester.words import Words

__all__ = ["FigureTable", "Odds", "Sampling", "odds_of"]


class Odds(NamedTuple):
    figures: Figures
    layout: Callable[[Figures, Words], list[FigureTable]]

    def tables(self, words: Words) -> list[FigureTable]:
        return self.layout(self.figures, words)


def odds_of(setup: Setup, sampling: Sampling | None = None, turned: Card | None = None) -> Odds:
    """`sampling` is for games whose odds need play. `turned` showed the trumps at Speculant."""
    game = setup.game.name
    if turned and (game != "speculant" or setup.options["trump"] != "turned"):
        problem = Phrase("A turned card can be named only for Speculant with trump=turned.")
        raise BadOption("bad_option", problem)
    if game == "minoru":
        figures, layout = minoru.figures(setup), minoru.tables
    elif game == "speculant":
        figures, layout = speculant.figures(setup, turned), speculant.tables
    elif game in ("one-and-thirty", "bone-ace", "hannikin"):
        figures, layout = counting.figures(setup), counting.tables
    else:
        figures, layout = sampled.figures(setup, sampling or Sampling()), sampled.tables
    rules = {
        "game": game,
        "reading": setup.reading,
        "players": len(setup.players),
        "options": dict(setup.options),
    }
    return Odds(rules | figures, layout)

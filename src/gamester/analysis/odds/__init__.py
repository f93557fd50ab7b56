"""A game's odds under any rules: first the figures, then tables of them in any language."""

from collections.abc import Callable
from typing import NamedTuple

from gamester.analysis.odds.calculator import OddsCalculator, Sampling
from gamester.analysis.odds.table import Figures, FigureTable
from gamester.catalogue import all_family_parts
from gamester.core.cards import Card
from gamester.core.errors import BadOption
from gamester.core.family import family_part
from gamester.core.setup import Setup
from gamester.words import Words

__all__ = ["FigureTable", "Odds", "OddsCalculator", "Sampling", "odds_of"]


class Odds(NamedTuple):
    figures: Figures
    layout: Callable[[Figures, Words], list[FigureTable]]

    def tables(self, words: Words) -> list[FigureTable]:
        return self.layout(self.figures, words)


def odds_of(setup: Setup, sampling: Sampling | None = None, turned: Card | None = None) -> Odds:
    """`sampling` is for odds that are found by simulation. `turned` is the card for trumps."""
    part = family_part(setup.game, "odds", OddsCalculator)
    if not part.applies_to(setup):
        part = OddsCalculator
    calculator = part(setup, sampling or Sampling(), turned)
    if turned and not calculator.takes_turned_card():
        reasons = (each.turned_card_refusal for each in all_family_parts("odds", OddsCalculator))
        raise BadOption("bad_option", next(filter(None, reasons)))
    rules = {
        "game": setup.game.name,
        "reading": setup.reading,
        "players": len(setup.players),
        "options": dict(setup.options),
    }
    return Odds(rules | calculator.figures(), calculator.tables)

"""The figures on Speculant's rule page."""

from functools import cache
from typing import Any

from gamester.core.setup import make_setup
from gamester.games.speculant import CARDS_EACH, HIGHEST_BID, MOST_ANTES_ADDED, Speculant
from gamester.rulebook.parts import PageParts
from gamester.rulebook.template_values import percent
from gamester.rulebook.worked import worked_deal
from gamester.words import words_in


class SpeculantPageParts(PageParts):
    def template_values(self) -> dict[str, Any]:
        share = CARDS_EACH / len(self.setup.cards)
        return {
            "highest_bid": HIGHEST_BID,
            "most_added": MOST_ANTES_ADDED * self.options["ante"],
            "dealt": CARDS_EACH * len(self.setup.players),
            "voided": lambda players: percent(share * players, self.words),
            "worked_gains": _worked_gains(),
        }


@cache
def _worked_gains() -> tuple[int, ...]:
    """Of the account's worked game, which is played by the usual rules."""
    bill = worked_deal(make_setup(Speculant, 4), words_in("en")).bill
    assert bill
    return tuple(bill.gains)

"""The figures on Speculant's rule page."""

from typing import Any

from gamester.games.speculant import CARDS_EACH, HIGHEST_BID, MOST_ANTES_ADDED
from gamester.rulebook.parts import PageParts
from gamester.rulebook.template_values import percent


class SpeculantPageParts(PageParts):
    def template_values(self) -> dict[str, Any]:
        share = CARDS_EACH / len(self.setup.cards)
        return {
            "highest_bid": HIGHEST_BID,
            "most_added": MOST_ANTES_ADDED * self.options["ante"],
            "dealt": CARDS_EACH * len(self.setup.players),
            "voided": lambda players: percent(share * players, self.words),
        }

"""Which subclasses of Speculant the exact odds hold for."""

from gamester.core.setup import Setup
from gamester.families.variants import has_rules_of
from gamester.games.speculant import Speculant


def is_modelled(setup: Setup) -> bool:
    """Another pack will do if it has all four cards of each of its ranks."""
    if has_rules_of(setup.game, Speculant):
        return True
    ranks = {card.rank for card in setup.cards}
    return has_rules_of(setup.game, Speculant, "cards") and len(setup.cards) == 4 * len(ranks)

"""Which subclasses of Minoru the exact odds hold for."""

from gamester.core.setup import Setup
from gamester.families.variants import has_rules_of
from gamester.games.minoru import Minoru


def is_modelled(setup: Setup) -> bool:
    return has_rules_of(setup.game, Minoru)

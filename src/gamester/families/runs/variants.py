"""Which games of runs the playouts and the solver hold for. Both restate the rules."""

from gamester.core.setup import Setup
from gamester.families.variants import has_rules_of
from gamester.games.comet import Comet
from gamester.games.manille import Manille


def is_modelled(setup: Setup) -> bool:
    return has_rules_of(setup.game, Manille) or has_rules_of(setup.game, Comet)

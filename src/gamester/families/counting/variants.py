"""Which subclasses of Counting the exact odds hold for."""

from gamester.core.setup import Setup
from gamester.families.variants import has_rules_of
from gamester.games._counting import Counting
from gamester.games.bone_ace import BoneAce
from gamester.games.hannikin import Hannikin

_MAX_TARGET = 51  # beyond it there are too many hands to enumerate


def is_modelled(setup: Setup) -> bool:
    """Any pack will do. Bone Ace and Hannikin depend on the number of cards dealt."""
    game = setup.game
    assert issubclass(game, Counting)
    return game.target <= _MAX_TARGET and (
        has_rules_of(game, Counting, "target", "cards", "cards_each")
        or has_rules_of(game, BoneAce, "target", "cards")
        or has_rules_of(game, Hannikin, "target", "cards")
    )

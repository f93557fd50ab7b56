"""Bone Ace: who is dealt the best card face up."""

from collections import Counter
from math import perm

from gamester.core.setup import Setup
from gamester.games.bone_ace import bone_rank


def bone_chances(setup: Setup) -> list[float]:
    """Each seat's exact chance of the Bone, from eldest to dealer."""
    players = len(setup.players)
    ranks = Counter(bone_rank(card, setup.options["bone_ace"]) for card in setup.cards)
    ways = [0] * players
    lower = 0
    for _, equal in sorted(ranks.items()):
        for elders in range(min(players, lower + 1)):
            # Elder hands must be lower. Younger ones may be equal.
            no_higher = lower - elders + equal - 1
            ways[elders] += equal * perm(lower, elders) * perm(no_higher, players - 1 - elders)
        lower += equal
    return [count / perm(len(setup.cards), players) for count in ways]

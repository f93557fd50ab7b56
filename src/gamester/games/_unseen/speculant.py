"""Speculant: cards are turned in the order of the pack, and nothing is known of the rest."""

import random

from gamester.core.deal import Pack
from gamester.core.view import View


def guess_packs(view: View, rng: random.Random) -> list[Pack]:
    turned = view.laid.copy()
    trump = [turned.pop(0)] if view.setup.options["trump"] == "turned" else []
    unseen = [card for card in view.setup.cards if card not in view.laid]
    rng.shuffle(unseen)
    to_come = view.facts.to_come
    return [(*turned, *unseen[:to_come], *trump, *unseen[to_come:])]

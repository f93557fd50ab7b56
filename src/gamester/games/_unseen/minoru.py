"""Minoru: the rows are known, and the horses are cards that never came up."""

import random

from gamester.core.cards import Card
from gamester.core.deal import Pack
from gamester.core.view import View


def guess_packs(view: View, rng: random.Random) -> list[Pack]:
    turned: list[list[Card]] = [[]]  # from each shuffle
    for event in view.events:
        if event.kind == "reshuffled":
            turned.append([])
        turned[-1] += filter(None, event.cards)

    def others(*known: list[Card]) -> list[Card]:
        cards = [card for card in view.setup.cards if not any(card in each for each in known)]
        rng.shuffle(cards)
        return cards

    horses = others(*turned)[:5] if view.setup.options["horse_cards"] else []
    first, *later = [(*rows, *others(rows, horses)) for rows in turned]
    return [(*horses, *first), *later]

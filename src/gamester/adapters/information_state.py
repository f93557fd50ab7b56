"""An observation together with the order in which things happened, for perfect recall."""

from math import prod

import numpy as np

from gamester.adapters.encoding import CARDS, Array, Encoding, Layout, named_parts
from gamester.core.view import View


class InformationState:
    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self.layout: Layout = {
            **encoding.layout,
            "move_order": (encoding.count, len(encoding.moves)),
            "card_order": (CARDS,),
        }
        self.size = sum(map(prod, self.layout.values()))

    def observation(self, view: View) -> Array:
        encoding, tensor = self._encoding, np.zeros(self.size, np.float32)
        tensor[: encoding.size] = encoding.observation(view)
        parts = named_parts(tensor, self.layout)
        moves = sightings = 0
        for event in view.events:
            if event.move:
                moves += 1
                parts["move_order"][event.seat, encoding.actions([event.move])] = _ordinal(moves)
            seen = (event.move.card,) if event.move else event.cards
            if new := [card for card in seen if card and not parts["card_order"][card]]:
                sightings += 1
                parts["card_order"][new] = _ordinal(sightings)
        return tensor


def _ordinal(number: int) -> float:
    """Counts of any size, in order, between 0 and 1."""
    return number / (number + CARDS)

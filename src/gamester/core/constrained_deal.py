"""Dealing unseen cards so that each hand agrees with what its player has done."""

import random
from collections.abc import Callable, Sequence

from gamester.core.cards import Card

_PLAIN_SHUFFLES = 8
_MIXING_STEPS_PER_CARD = 4
_MAX_STEPS = 20_000


def deal_to_fit(
    cards: Sequence[Card],
    sizes: Sequence[int],
    penalty: Callable[[int, list[Card]], int],
    rng: random.Random,
) -> list[list[Card]]:
    """Hands of these sizes, followed by the cards left over.

    `penalty(place, hand)` is 0 for a hand that fits, and grows the further it is from fitting.
    A plain shuffle is tried first, since it is exactly fair. When clues are too tight for that,
    cards are exchanged at random, never for the worse, until all fit and are well mixed.
    """
    pool = list(cards)
    for _ in range(_PLAIN_SHUFFLES):
        rng.shuffle(pool)
        hands = _split(pool, sizes)
        penalties = [penalty(place, hands[place]) for place in range(len(sizes))] + [0]
        if not any(penalties):
            return hands

    slots = [(place, at) for place, hand in enumerate(hands) for at in range(len(hand))]
    mixing = _MIXING_STEPS_PER_CARD * len(slots)
    for _ in range(_MAX_STEPS):
        (one, here), (other, there) = rng.choices(slots, k=2)
        first, second = hands[one], hands[other]
        first[here], second[there] = second[there], first[here]
        after = {p: penalty(p, hands[p]) for p in (one, other) if p < len(sizes)}
        if sum(after.values()) > sum(penalties[place] for place in after):
            first[here], second[there] = second[there], first[here]
        else:
            for place, value in after.items():
                penalties[place] = value
        if not any(penalties):
            mixing -= 1
            if not mixing:
                break
    return hands


def _split(cards: list[Card], sizes: Sequence[int]) -> list[list[Card]]:
    hands, start = [], 0
    for size in sizes:
        hands.append(cards[start : start + size])
        start += size
    return [*hands, cards[start:]]

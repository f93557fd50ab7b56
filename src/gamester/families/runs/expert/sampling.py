"""Sampling the hidden hands."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from gamester.core.cards import PACK, bits, cards_in
from gamester.core.view import View
from gamester.families.runs.expert.inference import Evidence, evidence_about

_NO_EVIDENCE = Evidence(0, [1.0] * len(PACK), [1.0] * len(PACK))


class SampledDeal(NamedTuple):
    hands: list[int]  # masks
    beginners: list[bool]  # each seat's style


def sample_deals(view: View, rng: random.Random) -> Iterator[SampledDeal]:
    """Deals that agree with all that the seat has seen, endlessly.

    The first comes from `view.sample`. The rest follow by exchanging unseen cards (Metropolis),
    which is far quicker than building and checking a match.
    """
    hands = [bits(hand) for hand in view.sample(rng).deal.hands]
    known = bits(view.hand) | sum(view.facts.holds)
    hands.append(bits(view.setup.cards) & ~bits(view.laid) & ~sum(hands))  # never dealt
    places = [place for place, held in enumerate(hands) for _ in cards_in(held & ~known)]
    unseen = [card for held in hands for card in cards_in(held & ~known)]
    evidence = [
        _NO_EVIDENCE
        if place in (view.seat, len(view.hands))
        else evidence_about(place, view, unseen)
        for place in range(len(hands))
    ]
    cards, count, chance = [int(card) for card in unseen], len(unseen), rng.random
    while True:
        beginners = [chance() < each.beginner for each in evidence]
        fits = [
            each.fits_beginner if beginner else each.fits_skilled
            for each, beginner in zip(evidence, beginners, strict=True)
        ]
        for here, place in enumerate(places):
            there = int(chance() * count)
            one, other = cards[here], cards[there]
            fit_here, fit_there = fits[place], fits[places[there]]
            before, after = fit_here[one] * fit_there[other], fit_here[other] * fit_there[one]
            if after >= before or chance() * before < after:
                cards[here], cards[there] = other, one
        dealt = [held & known for held in hands]
        for place, card in zip(places, cards, strict=True):
            dealt[place] |= 1 << card
        yield SampledDeal(dealt[:-1], beginners[:-1])

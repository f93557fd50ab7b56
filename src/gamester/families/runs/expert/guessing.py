"""Where the unseen cards may be."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from gamester.core.cards import PACK, bits, cards_in
from gamester.core.view import View
from gamester.families.runs.expert.tells import Tells, tells_of

_NO_TELLS = Tells(0, [1.0] * len(PACK), [1.0] * len(PACK))


class Guess(NamedTuple):
    hands: list[int]  # masks
    beginners: list[bool]  # each seat's style


def guesses(view: View, rng: random.Random) -> Iterator[Guess]:
    """Deals that agree with all that the seat has seen, without end.

    The first comes from `view.sample`. The rest follow by exchanging unseen cards (Metropolis),
    which is far quicker than building and checking a match.
    """
    hands = [bits(hand) for hand in view.sample(rng).deal.hands]
    known = bits(view.hand) | sum(view.facts.holds)
    hands.append(bits(view.setup.cards) & ~bits(view.laid) & ~sum(hands))  # never dealt
    places = [place for place, held in enumerate(hands) for _ in cards_in(held & ~known)]
    unseen = [card for held in hands for card in cards_in(held & ~known)]
    tells = [
        _NO_TELLS if place in (view.seat, len(view.hands)) else tells_of(place, view, unseen)
        for place in range(len(hands))
    ]
    cards, count, chance = [int(card) for card in unseen], len(unseen), rng.random
    while True:
        beginners = [chance() < each.beginner for each in tells]
        fits = [
            each.fits_beginner if beginner else each.fits_adept
            for each, beginner in zip(tells, beginners, strict=True)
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
        yield Guess(dealt[:-1], beginners[:-1])

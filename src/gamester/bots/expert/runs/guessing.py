"""Where the unseen cards may be."""

import random
from collections.abc import Iterator

from gamester.core.cards import PACK, Card, bits, cards_in
from gamester.core.view import View
from gamester.games._runs import NINE

# People seldom lead a card from the middle of a sequence, and like to start low in a suit.
_JUST_BELOW_A_LEAD = 0.15
_FURTHER_BELOW_A_LEAD = 0.5


def possible_deals(view: View, rng: random.Random) -> Iterator[list[int]]:
    """Everyone's hands as masks, without end. Each deal agrees with all that the seat has seen.

    The first comes from `view.sample`. The rest follow by exchanging unseen cards (Metropolis),
    which is some thirty times as quick as building and checking a match.
    """
    hands = [bits(hand) for hand in view.sample(rng).deal.hands]
    known = bits(view.hand) | sum(view.facts.holds)
    hands.append(bits(view.setup.cards) & ~bits(view.laid) & ~sum(hands))  # never dealt
    places = [place for place, held in enumerate(hands) for _ in cards_in(held & ~known)]
    cards = [int(card) for held in hands for card in cards_in(held & ~known)]
    likely = [*_likelihoods(view), [1.0] * len(PACK)]
    likely_at = [likely[place] for place in places]
    count, chance = len(cards), rng.random
    while True:
        for here, fit_here in enumerate(likely_at):
            there = int(chance() * count)
            one, other, fit_there = cards[here], cards[there], likely_at[there]
            before, after = fit_here[one] * fit_there[other], fit_here[other] * fit_there[one]
            if after >= before or chance() * before < after:
                cards[here], cards[there] = other, one
        dealt = [held & known for held in hands]
        for place, card in zip(places, cards, strict=True):
            dealt[place] |= 1 << card
        yield dealt[:-1]


def _likelihoods(view: View) -> list[list[float]]:
    """For each seat and card, how well holding it fits that seat's play: 0 if it cannot."""
    likely = [[float(card not in lacks) for card in PACK] for lacks in view.facts.lacks]
    by_rank = view.setup.options.get("runs") == "rank"
    for seat, led in _leads(view):
        for card in PACK:
            if card.rank < led.rank and card is not NINE and (by_rank or card.suit == led.suit):
                fit = _JUST_BELOW_A_LEAD if card.rank == led.rank - 1 else _FURTHER_BELOW_A_LEAD
                likely[seat][card] = min(likely[seat][card], fit)
    return likely


def _leads(view: View) -> Iterator[tuple[int, Card]]:
    leading = False
    for event in view.events:
        if event.kind == "lead":
            leading = True
        elif leading and event.seat is not None and event.move and event.move.card:
            leading = False
            yield event.seat, event.move.card

"""The One-and-Thirty family: each draw, answer and silence bounds a hidden total."""

import random
from collections.abc import Sequence

from gamester.core.cards import Card
from gamester.core.constrained_deal import deal_to_fit
from gamester.core.deal import Pack
from gamester.core.view import View


def guess_packs(view: View, rng: random.Random, values: Sequence[int]) -> list[Pack]:
    options, target = view.setup.options, view.facts.target
    count = len(view.hands)
    from_eldest = [(view.dealer + 1 + place) % count for place in range(count)]
    drawers = [event.seat for event in view.events if event.kind == "drew"]
    answers = {event.seat: event for event in view.events if event.kind == "answered"}

    # Whoever has had a turn and said nothing is not over; whoever has not won has no Hitter.
    not_over = {*view.facts.finished, *view.to_act} if options["open_busts"] else set()
    no_hitter = set(from_eldest) if options["instant_win"] else set()
    for event in view.events:
        if event.reason == "at_once" and event.seat is not None and not drawers:
            no_hitter -= set(from_eldest[from_eldest.index(event.seat) :])

    def whole_hand(seat: int, guessed: list[Card]) -> list[Card]:
        guesses = iter(guessed)
        return [card or next(guesses) for card in view.hands[seat]]

    def penalty(seat: int, guessed: list[Card]) -> int:
        if not guessed:
            return 0
        hand = [values[card] for card in whole_hand(seat, guessed)]
        total = sum(hand)
        wrong = 0
        if seat in drawers:
            wrong += max(0, total - hand[-1] - (target - 1))
        if seat in not_over:
            wrong += max(0, total - target)
        if seat in no_hitter:
            wrong += total == target
        if (answer := answers.get(seat)) and answer.amount:
            wrong += 10 * ((hand[0] <= answer.amount) != answer.detail("can"))
        return wrong

    seen = {card for hand in view.hands for card in hand}
    unseen = [card for card in view.setup.cards if card not in seen]
    *guessed, stock = deal_to_fit(unseen, [hand.count(None) for hand in view.hands], penalty, rng)
    dealt: list[Card] = []
    drawn: list[Card] = []
    for seat in from_eldest:
        hand = whole_hand(seat, guessed[seat])
        first_drawn = len(hand) - drawers.count(seat)
        dealt += hand[:first_drawn]
        drawn += hand[first_drawn:]
    return [(*dealt, *stock, *reversed(drawn))]

"""Manille and Comet: passes rule cards out of a hand, and the bill counts its kings."""

import random
from collections.abc import Sequence

from gamester.core.cards import KING, RANK_BITS, Card, bits
from gamester.core.constrained_deal import deal_to_fit
from gamester.core.deal import Pack
from gamester.core.view import View


def guess_packs(view: View, rng: random.Random, places: Sequence[Sequence[int]]) -> list[Pack]:
    """`places` are the positions in the pack that each hand is dealt, from eldest."""
    count = len(view.hands)
    known = [[card for card in hand if card] for hand in view.hands]
    sizes = [hand.count(None) for hand in view.hands]
    for seat in range(count):
        if sizes[seat]:
            known[seat] += view.facts.holds[seat]
            sizes[seat] -= len(view.facts.holds[seat])
    for event in view.events:
        if event.seat is not None and event.move and event.move.card:
            known[event.seat].append(event.move.card)
    lacks, kings = view.facts.lacks, _kings_declared(view)

    def penalty(seat: int, guessed: list[Card]) -> int:
        held = bits(guessed)
        wrong: int = (held & lacks[seat]).bit_count()
        if guessed and seat in kings:
            wrong += abs((held & RANK_BITS[KING]).bit_count() - kings[seat])
        return wrong

    placed = bits(card for cards in known for card in cards)
    unseen = [card for card in view.setup.cards if not card.bit & placed]
    *guessed, spare = deal_to_fit(unseen, sizes, penalty, rng)
    dealt: dict[int, Card] = {}
    for after_dealer, positions in enumerate(places, start=1):
        seat = (view.dealer + after_dealer) % count
        dealt.update(zip(positions, known[seat] + guessed[seat], strict=True))
    return [(*(dealt[position] for position in sorted(dealt)), *spare)]


def _kings_declared(view: View) -> dict[int | None, int]:
    kings: dict[int | None, int] = {}
    for event in view.events:
        if event.kind == "went_out" and view.setup.options.get("settle") == "foster":
            kings = dict.fromkeys(range(len(view.hands)), 0)  # those who pay nothing have none
        elif event.kind == "paid" and (declared := event.detail("kings")) is not None:
            kings[event.seat] = declared
    return kings

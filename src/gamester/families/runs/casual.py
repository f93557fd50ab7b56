"""Casual Manille and Comet: lead what is hard to be rid of, and save the 9♦ for the finish."""

import random

from gamester.bots.casual import CasualStrategy
from gamester.bots.casual.temperament import Temperament
from gamester.core.cards import ACE, KING, Card, bits
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.games._runs import NINE, PASS, PLAY


class RunsCasual(CasualStrategy):
    def decide(self, view: View, temperament: Temperament, rng: random.Random) -> Move:
        hand = view.hand
        leading = not view.facts.needed
        plain = [move.card for move in view.legal_moves if move.card and move.card is not NINE]

        if not leading and PLAY[NINE] in view.legal_moves and not plain:
            fewest = min(len(other) for other in view.hands)
            near_the_end = len(hand) <= 3 or fewest <= 2 - temperament.boldness
            return PLAY[NINE] if near_the_end or PASS not in view.legal_moves else PASS

        held = bits(hand)
        out_of_play = bits(view.laid) | ~bits(view.setup.cards)

        def score(card: Card) -> float:
            top = card
            while top.rank < KING and held & top.bit << 1:
                top = hand[hand.index(top) + 1]
            keeps_the_lead = top.rank == KING or bool(out_of_play & top.bit << 1)
            only_by_leading = card.rank == ACE or bool(out_of_play & card.bit >> 1)
            splits_own_run = card.rank > ACE and bool(held & card.bit >> 1)
            return (
                6 * (keeps_the_lead and only_by_leading)
                + 3 * only_by_leading
                + 2 * keeps_the_lead
                - 10 * splits_own_run
                + (top - card)
                - card.rank / 4
                + rng.random()
            )

        return PLAY[max(plain, key=score)] if plain else PASS

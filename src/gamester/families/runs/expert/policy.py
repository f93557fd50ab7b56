"""The playout policy: fast heuristics that use only what each player could see.

Hands are bit masks, and `live` is every card that has not been seen to leave the game.
"""

import random
from collections.abc import Callable
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from gamester.core.cards import KING, PACK, RANK_BITS, cards_in
from gamester.games._runs import NINE

Lead = Callable[[int, int], int]  # from a hand and the live cards, the card to lead

WILD = NINE.bit
# The 9♦ is kept until some hand is down to this many cards.
SPEND_MANILLE_TO_GO_ON, SPEND_FREE_COMET, SPEND_COMET = 3, 2, 5
_RANDOM_LEAD_CHANCE = 0.15
_SHORT_HAND = 4


class RunFeatures(NamedTuple):
    """Of the run that a lead begins."""

    keeps_lead: float  # it ends on the leader's own card
    alone: float  # nobody else plays in it
    own_cards: float
    others_cards: float
    own_king: float  # it ends on that
    own_nine: float  # it forces out the leader's 9♦
    none_below: float  # no card is left below it
    none_below_and_keeps_lead: float
    cards_below: float
    own_cards_below: float
    any_own_below: float
    any_own_below_and_keeps_lead: float
    own_stop: float  # the leader's card just below becomes a stop
    own_under_stop: float  # the leader holds the card under the new stop


# What each of those is worth to the leader, in chips: a least-squares fit to four-handed
# self-play. The columns are Manille with a long and a short hand, then Comet with the same.
_WEIGHTS = (
    (2.78, 3.35, -0.6, 4.82),  # keeps_lead
    (-0.07, 1.66, -0.08, 0.51),  # alone
    (0.46, 1.92, 0.12, 1.26),  # own_cards
    (-0.1, -0.46, -0.04, -0.32),  # others_cards
    (-1.43, 0.26, 1.03, 1.43),  # own_king
    (-2.67, -2.74, 0.0, 0.0),  # own_nine
    (1.08, 0.98, 0.57, 1.47),  # none_below
    (-0.55, -1.74, 0.92, -0.06),  # none_below_and_keeps_lead
    (0.02, -0.1, -0.13, -0.2),  # cards_below
    (0.09, 0.8, 0.44, 1.49),  # own_cards_below
    (-0.74, -2.6, -0.85, -1.9),  # any_own_below
    (-1.89, 1.38, -0.5, -0.05),  # any_own_below_and_keeps_lead
    (2.15, -0.16, 2.26, 1.07),  # own_stop
    (-0.14, -0.85, -0.43, -1.63),  # own_under_stop
)
_RANKS = tuple(RANK_BITS.values())
_SIZE = len(PACK)
_SUIT_OF = {card.bit: ((1 << KING) - 1) << card // KING * KING for card in PACK}
# One suit of a hand, and beside it the same suit of the live cards.
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = (
    ((1 << KING) - 1) * (1 | 1 << _SIZE) << ace for ace in range(0, _SIZE, KING)
)


def _features(held: int, live: int, card: int) -> tuple[int, ...]:
    """In the order of `RunFeatures`, as a plain tuple for speed."""
    run = live & ~(live + card)
    below = card - (1 << (~live & card - 1).bit_length())
    mine, others, left = run & held, run & ~held, below & held
    keeps_lead = mine > others
    return (
        keeps_lead,
        not others,
        mine.bit_count(),
        others.bit_count(),
        bool(mine & RANK_BITS[KING]),
        bool(mine & WILD),
        not below,
        keeps_lead and not below,
        below.bit_count(),
        left.bit_count(),
        bool(left),
        keeps_lead and bool(left),
        bool(left & card >> 1),
        bool(left & card >> 2),
    )


def run_features(held: int, live: int, card: int) -> RunFeatures:
    return RunFeatures(*_features(held & _SUIT_OF[card], live & _SUIT_OF[card], card))


def feature_weights(held: int, *, comet: bool) -> RunFeatures:
    column = 2 * comet + (held.bit_count() <= _SHORT_HAND)
    return RunFeatures(*(row[column] for row in _WEIGHTS))


def _suit_scorer(column: int) -> Callable[[int], tuple[int, int]]:
    weights = [round(100 * row[column]) for row in _WEIGHTS]  # whole, so that sums are exact

    @lru_cache(maxsize=1 << 15)
    def best_of_suit(both: int) -> tuple[int, int]:
        live, held = divmod(both, 1 << _SIZE)
        plain = held & ~WILD
        starts = plain & ~(plain << 1)
        starts |= starts << 1 & plain  # the second card of a sequence leaves the first as a stop
        return max(
            (
                (sum(map(mul, weights, _features(held, live, c.bit))), c.bit)
                for c in cards_in(starts)
            ),
            default=(-10_000, held),  # nothing, or the 9♦ alone
        )

    return best_of_suit


def _lead_in_suit(long_column: int, short_column: int) -> Lead:
    when_long, when_short = _suit_scorer(long_column), _suit_scorer(short_column)

    def lead(held: int, live: int) -> int:
        best = when_long if held.bit_count() > _SHORT_HAND else when_short
        both = held | live << _SIZE
        return max(
            best(both & _CLUBS), best(both & _DIAMONDS), best(both & _HEARTS), best(both & _SPADES)
        )[1]

    return lead


lead_in_manille, lead_in_comet = _lead_in_suit(0, 1), _lead_in_suit(2, 3)


def lead_lowest(held: int, live: int) -> int:
    plain = held & ~WILD or held
    for rank in _RANKS:
        if lowest := plain & rank:
            break
    return lowest & -lowest


def with_noise(lead: Lead, rng: random.Random) -> Lead:
    def noisy_lead(held: int, live: int) -> int:
        if rng.random() < _RANDOM_LEAD_CHANCE:
            return rng.choice(cards_in(held & ~WILD or held)).bit
        return lead(held, live)

    return noisy_lead


def someone_is_nearly_out(hands: list[int], cards: int) -> bool:
    """Whether anyone, its holder included, is close enough to going out for the 9♦ to be spent."""
    return min(map(int.bit_count, hands)) <= cards

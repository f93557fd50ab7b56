"""How everyone is imagined to play in a playout: quickly, sensibly, and without peeping.

Hands are bit masks, and `live` is every card that the player has not seen leave the game.
"""

import random
from collections.abc import Callable
from functools import lru_cache

from gamester.core.cards import ACE, KING, PACK, RANK_BITS, cards_in
from gamester.games._runs import NINE

Lead = Callable[[int, int], int]  # from a hand and the live cards, the card to lead

WILD = NINE.bit
_WHIMS = 0.15
_ACES = RANK_BITS[ACE]
_RANKS = tuple(RANK_BITS.values())
_SIZE = len(PACK)
# One suit of a hand, and beside it the same suit of the live cards.
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = (
    ((1 << KING) - 1) * (1 | 1 << _SIZE) << ace for ace in range(0, _SIZE, KING)
)


def lead_in_suit(held: int, live: int) -> int:
    both = held | live << _SIZE
    return max(
        _best_of_suit(both & _CLUBS),
        _best_of_suit(both & _DIAMONDS),
        _best_of_suit(both & _HEARTS),
        _best_of_suit(both & _SPADES),
    )[1]


def lead_by_rank(held: int, live: int) -> int:
    plain = held & ~WILD or held
    for rank in _RANKS:
        if lowest := plain & rank:
            break
    return lowest & -lowest


def with_whims(lead: Lead, rng: random.Random) -> Lead:
    def now_and_then_any_card(held: int, live: int) -> int:
        if rng.random() < _WHIMS:
            return rng.choice(cards_in(held & ~WILD or held)).bit
        return lead(held, live)

    return now_and_then_any_card


@lru_cache(maxsize=1 << 16)
def _best_of_suit(both: int) -> tuple[float, int]:
    """The appeal of a suit's best lead, and that card."""
    held, live = both & (1 << _SIZE) - 1, both >> _SIZE
    best = (-100.0, held & WILD)
    plain = held & ~WILD
    starts = plain & ~(plain << 1)
    while starts:
        card = starts & -starts
        starts ^= card
        run = live & ~(live + card)
        keeps_lead = run & held > run & ~held
        appeal = (
            6 * keeps_lead
            + 3 * (not live & card >> 1)
            + (run & held).bit_count()
            - 0.3 * (run & ~held).bit_count()
            - 3 * bool(run & held & WILD)
        )
        best = max(best, (appeal, card))
    return best


def spends_manille(hands: list[int], seat: int, needed: int, goes_on: bool) -> bool:
    """Whether the manille is played by choice. `goes_on`: its player would also play next."""
    rest = hands[seat] ^ WILD
    if not rest:
        return True
    return goes_on and not rest & needed and rest.bit_count() <= 2


def spends_comet(hands: list[int], seat: int, needed: int, goes_on: bool) -> bool:
    held = hands[seat]
    return not held & needed and held.bit_count() <= 5

"""What a player's leads suggest about their style and their hand.

Two styles are imagined. A *beginner* leads the lowest card. An *adept* weighs the runs, as in
`habits`. Neither rules a card out: only the rules do that.
"""

from math import comb
from typing import NamedTuple

from gamester.core.cards import PACK, Card
from gamester.core.view import View
from gamester.games._runs import NINE

_ODDS_OF_A_BEGINNER = 2 / 3  # before they have led
# How well it fits a lead that its player also holds...
_ANY_LOWER_CARD = 0.02  # for a beginner
_THE_CARD_BELOW, _A_LOWER_CARD_OF_THE_SUIT = 0.4, 0.7  # for an adept


class Tells(NamedTuple):
    beginner: float  # the chance of that style
    fits_beginner: list[float]  # for each card, how well holding it fits: 0 if it is ruled out
    fits_adept: list[float]


def tells_of(seat: int, view: View, unseen: list[Card]) -> Tells:
    possible = [float(card not in view.facts.lacks[seat]) for card in PACK]
    beginner, adept = possible.copy(), possible.copy()
    by_rank = view.setup.options.get("runs") == "rank"
    plays, holding = _plays(seat, view), len(view.hands[seat])
    odds = _ODDS_OF_A_BEGINNER
    for turn, (led, was_a_lead) in enumerate(plays):
        if not was_a_lead or led is NINE:
            continue
        # A beginner was sure to lead this card, while an adept chose among half the hand.
        odds *= max(1, (holding + len(plays) - turn) / 2)
        if any(_lower(later, led) for later, _ in plays[turn:]):
            odds = 0
        for card in unseen:
            if _lower(card, led):
                beginner[card] = min(beginner[card], _ANY_LOWER_CARD)
                if by_rank or card.suit == led.suit:
                    next_below = card.rank == led.rank - 1
                    fit = _THE_CARD_BELOW if next_below else _A_LOWER_CARD_OF_THE_SUIT
                    adept[card] = min(adept[card], fit)
    hidden = holding - len(view.facts.holds[seat])
    hands, without_lower = (
        comb(sum(fits[card] == 1 for card in unseen), hidden) for fits in (possible, beginner)
    )
    odds *= without_lower / hands
    return Tells(odds / (1 + odds), beginner, adept)


def _lower(card: Card, than: Card) -> bool:
    return card.rank < than.rank and card is not NINE


def _plays(seat: int, view: View) -> list[tuple[Card, bool]]:
    """The cards that this seat has played, and whether each was led."""
    plays, leading = [], False
    for event in view.events:
        if event.kind == "lead":
            leading = True
        elif event.move and event.move.card:
            if event.seat == seat:
                plays.append((event.move.card, leading))
            leading = False
    return plays

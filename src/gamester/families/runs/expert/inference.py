"""What a player's leads suggest about their style and their hand.

Two styles are modelled. A *beginner* leads the lowest card. A *skilled* player scores the runs,
as in `policy`. Neither rules a card out: only the rules do that.
"""

from math import comb
from typing import NamedTuple

from gamester.core.cards import PACK, Card
from gamester.core.view import View
from gamester.games._runs import NINE

_PRIOR_BEGINNER_ODDS = 2 / 3  # before they have led
# How well it fits a lead that its player also holds...
_ANY_LOWER_CARD = 0.02  # for a beginner
_THE_CARD_BELOW, _A_LOWER_CARD_OF_THE_SUIT = 0.4, 0.7  # for a skilled player


class Evidence(NamedTuple):
    beginner: float  # the chance of that style
    fits_beginner: list[float]  # for each card, how well holding it fits: 0 if it is ruled out
    fits_skilled: list[float]


def evidence_about(seat: int, view: View, unseen: list[Card]) -> Evidence:
    possible = [float(card not in view.facts.lacks[seat]) for card in PACK]
    beginner, skilled = possible.copy(), possible.copy()
    by_rank = view.setup.options.get("runs") == "rank"
    plays, holding = _plays(seat, view), len(view.hands[seat])
    odds = _PRIOR_BEGINNER_ODDS
    for turn, (led, was_a_lead) in enumerate(plays):
        if not was_a_lead or led is NINE:
            continue
        # A beginner was sure to lead this card, while a skilled player chose among half the hand.
        odds *= max(1, (holding + len(plays) - turn) / 2)
        if any(_lower(later, led) for later, _ in plays[turn:]):
            odds = 0
        for card in unseen:
            if _lower(card, led):
                beginner[card] = min(beginner[card], _ANY_LOWER_CARD)
                if by_rank or card.suit == led.suit:
                    next_below = card.rank == led.rank - 1
                    fit = _THE_CARD_BELOW if next_below else _A_LOWER_CARD_OF_THE_SUIT
                    skilled[card] = min(skilled[card], fit)
    hidden = holding - len(view.facts.holds[seat])
    hands, without_lower = (
        comb(sum(fits[card] == 1 for card in unseen), hidden) for fits in (possible, beginner)
    )
    odds *= without_lower / hands
    return Evidence(odds / (1 + odds), beginner, skilled)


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

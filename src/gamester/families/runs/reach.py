"""How far a seat's own cards carry each lead, and which of them are stops, from its view alone."""

from typing import NamedTuple

from gamester.core.cards import KING, Card, CardSet, bits, cards_in
from gamester.core.view import View
from gamester.games._runs import ABOVE, NINE


class Reach(NamedTuple):
    cards: list[Card]  # the lead, and the leader's own cards that follow it
    wanted: CardSet  # what someone else could then follow with; empty at a stop
    forces_comet: bool  # its holder cannot follow their own card, so must play it next


def _followers(view: View, top: Card) -> int:
    """The cards still in play that follow this one."""
    options = view.setup.options
    if top is NINE and (options.get("manille_stops") or options.get("comet") == "free"):
        return 0
    return ABOVE[options.get("runs", "suit")][top] & bits(view.setup.cards) & ~bits(view.laid)


def stops(view: View) -> list[Card]:
    return [card for card in view.hand if not _followers(view, card)]


def reach(view: View, lead: Card) -> Reach:
    """The 9♦ counts only in its own place: whether it cuts in is its holder's choice."""
    held, cards = bits(view.hand), [lead]
    while own := cards_in(_followers(view, cards[-1]) & held):
        cards.append(min(own, key=lambda card: (card is NINE, card.suit != lead.suit)))
    holds_comet = NINE in view.hand and NINE not in cards
    forced = holds_comet and view.setup.options.get("comet") == "must" and cards[-1].rank != KING
    return Reach(cards, CardSet(_followers(view, cards[-1])), forced)

"""Speculant: the exact worth of what a seat owns, and of the card that is for sale."""

from typing import NamedTuple

from gamester.core.cards import Card
from gamester.core.view import View
from gamester.families.speculant.chances import Outlook, outlook
from gamester.games.speculant import CARDS_EACH, MOST_ANTES_ADDED, Market


class Lot(NamedTuple):
    card: Card | None  # None for one that is face down
    wins: float
    worth: float


def lot(view: View, *, blind: bool) -> Lot:
    market: Market = view.facts
    return _lot(view, _outlook_now(view), None if blind else market.best, market.to_come)


def lot_at_stake(view: View) -> Lot:
    """The card that is being sold, or that the seat to move could offer."""
    market: Market = view.facts
    return lot(view, blind=market.auction.blind if market.auction else market.stage == "turn")


def holdings(view: View) -> float:
    """What the seat can expect from the rest of the deal, if nothing more is sold."""
    assert view.seat is not None
    market: Market = view.facts
    chances = _outlook_now(view)
    face_down = len(view.hands[view.seat])
    face_down += (market.owner == view.seat) - (market.turner == view.seat)
    value = face_down * _lot(view, chances, None, market.to_come).worth
    value -= chances.void * _top_up(view)
    return value + (view.pot * chances.holds if market.holder == view.seat else 0)


def overbids(view: View) -> list[float]:
    """For each auction of this deal, the most by which another player bid above the worth."""
    found: list[float] = []
    face_up: list[Card] = []
    best = None
    to_come = CARDS_EACH * len(view.hands)
    worth = 0.0
    for event in view.events:
        if event.kind in ("trump", "turned"):
            face_up += filter(None, event.cards)
            to_come -= event.kind == "turned"
        elif event.kind == "best":
            best = event.cards[0]
        elif event.kind == "offered":
            chances = outlook(view.setup, face_up, best, view.facts.trumps, to_come)
            worth = _lot(view, chances, best if event.cards else None, to_come).worth
            found.append(0.0)
        elif event.move and event.move.amount and event.seat != view.seat:
            found[-1] = max(found[-1], event.move.amount - worth)
    return found


def void_cost(view: View, asked: int) -> int:
    return int(min(asked, MOST_ANTES_ADDED * view.setup.options["ante"]))


def _lot(view: View, chances: Outlook, card: Card | None, to_come: int) -> Lot:
    if card:
        return Lot(card, chances.holds, view.pot * chances.holds)
    # Every face-down card is like any other. If it is the Speculator, its owner adds nothing.
    worth = (view.pot * chances.beaten + _top_up(view) * chances.void) / to_come
    return Lot(None, chances.beaten / to_come, worth)


def _outlook_now(view: View) -> Outlook:
    market: Market = view.facts
    return outlook(view.setup, {*view.laid}, market.best, market.trumps, market.to_come)


def _top_up(view: View) -> int:
    options = view.setup.options
    return void_cost(view, options["ante"] if options["top_up"] == "ante" else view.pot)

"""Speculant: how a deal ends, given the cards that are face up. Every figure is exact."""

from collections.abc import Collection
from math import comb
from typing import NamedTuple

from gamester.core.cards import Card
from gamester.core.setup import Setup
from gamester.games.speculant import CARDS_EACH, SPECULATOR, beats


class Outlook(NamedTuple):
    """Three chances that add up to 1."""

    holds: float  # the best card takes the pot
    beaten: float  # a card that is still face down takes it
    void: float


def outlook(
    setup: Setup, face_up: Collection[Card], best: Card | None, trumps: str, to_come: int
) -> Outlook:
    unseen = [card for card in setup.cards if card not in face_up]
    harmless = [card for card in unseen if not is_speculator(card, setup)]
    losers = sum(not beats(card, best, trumps) for card in harmless) if best else 0
    deals = comb(len(unseen), to_come)
    unspoiled, held = comb(len(harmless), to_come), comb(losers, to_come)
    return Outlook(held / deals, (unspoiled - held) / deals, (deals - unspoiled) / deals)


def void_chance(setup: Setup) -> float:
    return outlook(setup, (), None, "", CARDS_EACH * len(setup.players)).void


def holding_chance(setup: Setup, best: Card, to_come: int, turned: Card | None) -> float | None:
    """The chance that this best card takes the pot, or None if it cannot be best by now.

    `turned` is the card that showed the trumps, if one did. It does not matter which cards
    the best one has beaten.
    """
    trumps = turned.suit if turned else "D"
    beaten = [
        card
        for card in setup.cards
        if card not in (best, turned)
        and not is_speculator(card, setup)
        and not beats(card, best, trumps)
    ]
    shown = CARDS_EACH * len(setup.players) - to_come - 1
    if best is turned or is_speculator(best, setup) or shown > len(beaten):
        return None
    face_up = {best, turned or best, *beaten[:shown]}
    return outlook(setup, face_up, best, trumps, to_come).holds


def is_speculator(card: Card, setup: Setup) -> bool:
    return card is SPECULATOR and setup.options["speculator"]

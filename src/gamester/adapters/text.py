"""Views as terse text, for keys of search trees and for debugging."""

from collections.abc import Iterable
from functools import lru_cache

from gamester.core.cards import Card
from gamester.core.events import Event
from gamester.core.view import View


def history_text(view: View) -> str:
    """All that the seat has seen in this deal, an event to a line."""
    return "\n".join(map(_quick_event_text, view.events))


def position_text(view: View) -> str:
    """What the seat sees now, without how it came about."""
    return "\n".join(
        [
            f"dealer {view.dealer}, to act {view.to_act}, chips {view.balances}, pot {view.pot}",
            *(f"hand {seat}: {cards_text(hand)}" for seat, hand in enumerate(view.hands)),
            f"laid: {cards_text(view.laid)}",
            repr(view.facts),
        ]
    )


def cards_text(cards: Iterable[Card | None]) -> str:
    return " ".join(str(card or "?") for card in cards)


def _quick_event_text(event: Event) -> str:
    try:
        return _cached_event_text(event)
    except TypeError:  # an added game may put a list among an event's details
        return _event_text(event)


def _event_text(event: Event) -> str:
    if event.move:
        return f"{event.seat}: {event.move}"
    fields = event._asdict() | {"cards": cards_text(event.cards)}
    kind, details = fields.pop("kind"), fields.pop("details")
    given = [
        f"{name}={part}" for name, part in (*fields.items(), *details) if part not in (None, "")
    ]
    return " ".join([kind, *given])


_cached_event_text = lru_cache(maxsize=4096)(_event_text)

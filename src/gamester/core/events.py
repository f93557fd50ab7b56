"""What happens in a deal, one immutable fact at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

from gamester.core.cards import Card
from gamester.core.moves import Move


class Event(NamedTuple):
    """One thing that a seat saw. A card that it did not see is None.

    In a `paid` event `seat` pays `to`, and None on either side is the pot.
    """

    kind: str
    seat: int | None = None
    move: Move | None = None
    cards: tuple[Card | None, ...] = ()
    amount: int | None = None
    to: int | None = None
    reason: str | None = None
    details: tuple[tuple[str, Any], ...] = ()

    def detail(self, name: str, default: Any = None) -> Any:
        return dict(self.details).get(name, default)


# Making events is much of the cost of a move, so a deal has quicker ways than Event(...).
event_of: Callable[[tuple[Any, ...]], Event] = partial(tuple.__new__, Event)


@cache
def hidden_cards_event(kind: str, seat: int, count: int) -> Event:
    return Event(kind, seat, cards=(None,) * count)

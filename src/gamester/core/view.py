"""What one seat knows. Hidden cards are revealed only here."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar

from gamester.core.cards import PACK, Card, CardSet
from gamester.core.deal import Opening
from gamester.core.events import Event
from gamester.core.game import Game
from gamester.core.moves import Move
from gamester.core.setup import Setup, SetupProperties


@dataclass(slots=True)
class View(SetupProperties):
    """A snapshot with no reference to the match. An unseen card is None."""

    setup: Setup
    opening: Opening
    seat: int | None
    over: bool
    deals_played: int
    to_act: list[int]
    legal_moves: list[Move]
    balances: list[int]
    pot: int
    paid_in: list[int]
    points: list[int]
    hands: list[list[Card | None]]
    laid: list[Card]
    stock: int
    events: list[Event]
    facts: Any

    # These need matches and the installed games, which are built on views. So they are written in
    # `core.sampling` and `records.view_from_json`, and `gamester/__init__.py` sets them.
    sample: ClassVar[Callable[[View, random.Random], Any]]
    from_json: ClassVar[Callable[[Mapping[str, Any]], View]]

    @property
    def dealer(self) -> int:
        return self.opening.dealer

    @property
    def deal_number(self) -> int:
        return self.opening.deal_number

    @property
    def hand(self) -> list[Card]:
        """The cards of its own that this seat has seen."""
        return [] if self.seat is None else [c for c in self.hands[self.seat] if c is not None]

    @property
    def winners(self) -> list[int]:
        if not self.over:
            return []
        scores = self.points if self.setup.game.scores_points else self.balances
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    def to_json(self) -> dict[str, Any]:
        return {name: plain(getattr(self, name)) for name in _JSON_KEYS}


_JSON_KEYS = (
    *("game", "reading", "options", "players", "seat", "dealer", "deal_number", "deals_played"),
    *("over", "winners", "to_act", "legal_moves", "balances", "pot", "paid_in", "points"),
    *("opening", "hand", "hands", "laid", "stock", "facts", "events"),
)


def cards_seen(deal: Game, seat: int | None) -> int:
    return deal.seen_by_all if seat is None else deal.seen_by_all | deal.seen_by[seat]


def secrets_seen(deal: Game, seat: int | None) -> list[tuple[int, Event]]:
    """The places in the log where this seat saw more than an onlooker, and what it saw."""
    return [secret for secret in deal.secrets if secret[1].seat == seat]


def make_view(
    deal: Game, seat: int | None, over: bool, deals_played: int, all_cards: bool = False
) -> View:
    seen = -1 if all_cards else cards_seen(deal, seat)
    events = deal.log.copy()
    for place, event in deal.secrets:
        if event.seat == seat or all_cards:
            events[place] = event
    hands: list[list[Card | None]] = []
    masks = iter(deal.hand_bits())  # quicker than zip
    for hand in deal.hands:
        held = next(masks)
        if not held & seen:
            hands.append([None] * len(hand))
        elif held & seen == held:
            hands.append([*hand])
        else:
            hands.append(masked(hand, seen))
    return View(
        deal.setup,
        deal.opening,
        seat,
        over,
        deals_played,
        [*deal.to_act],
        [*deal.legal(seat)] if seat is not None and seat in deal.to_act else [],
        deal.balances.copy(),
        deal.pot,
        deal.paid_in.copy(),
        deal.points.copy(),
        hands,
        deal.laid.copy(),
        len(deal.stock),
        events,
        deal.facts() if deal.opening.deal_number else None,
    )


def masked(hand: list[Card], seen: int) -> list[Card | None]:
    return [card if seen & card.bit else None for card in hand]


def plain(value: Any) -> Any:
    """A view's part as JSON data: cards and moves become their text."""
    return _CONVERTERS[type(value)](value)


def _plain_list(parts: Iterable[Any]) -> list[Any]:
    return [_CONVERTERS[type(part)](part) for part in parts]


def _plain_pairs(pairs: Iterable[tuple[Any, Any]]) -> dict[str, Any]:
    return {str(name): _CONVERTERS[type(part)](part) for name, part in pairs}


def _plain_event(event: Event) -> dict[str, Any]:
    parts = zip(Event._fields, (*event[:-1], dict(event.details) or None), strict=True)
    return _plain_pairs([(name, part) for name, part in parts if part is not None and part != ()])


@lru_cache(1024)
def _card_names(cards: CardSet) -> tuple[str, ...]:
    return tuple(map(_CARD_NAMES.__getitem__, cards))


class _Converters(dict[type, Callable[[Any], Any]]):
    """The JSON converter for each type, cached on first use, since a server calls it so often."""

    def __missing__(self, kind: type) -> Callable[[Any], Any]:
        if fields := getattr(kind, "_fields", None):
            self[kind] = lambda value: _plain_pairs(zip(fields, value, strict=True))
        elif issubclass(kind, Mapping):
            self[kind] = lambda value: _plain_pairs(value.items())
        else:
            self[kind] = _plain_list if issubclass(kind, list | tuple) else lambda value: value
        return self[kind]


_CARD_NAMES = tuple(map(str, PACK))
_CONVERTERS = _Converters(
    {
        int: int,
        Move: str,
        Card: _CARD_NAMES.__getitem__,
        CardSet: lambda cards: list(_card_names(cards)),
        Event: _plain_event,
    }
)

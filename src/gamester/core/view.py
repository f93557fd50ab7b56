"""What one seat knows. `make_view` is the only way by which cards leave the table."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gamester.core.cards import Card, CardSet
from gamester.core.events import Event
from gamester.core.game import Game
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.table import Opening

if TYPE_CHECKING:
    from gamester.core.match import Match


@dataclass(slots=True)
class View:
    """A snapshot with no way back to the match. An unseen card is None."""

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

    @property
    def game(self) -> str:
        return self.setup.game.name

    @property
    def reading(self) -> str:
        return self.setup.reading

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.setup.options)

    @property
    def players(self) -> list[str]:
        return list(self.setup.players)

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

    def sample(self, rng: random.Random) -> Match:
        """A match in which this seat would have an equal view, with unseen cards dealt anew."""
        from gamester.core.sampling import sample  # which needs Match, which needs View

        return sample(self, rng)

    def to_json(self) -> dict[str, Any]:
        return {name: plain(getattr(self, name)) for name in _JSON_KEYS}


_JSON_KEYS = (
    *("game", "reading", "options", "players", "seat", "dealer", "deal_number", "deals_played"),
    *("over", "winners", "to_act", "legal_moves", "balances", "pot", "paid_in", "points"),
    *("opening", "hand", "hands", "laid", "stock", "facts", "events"),
)


def make_view(
    deal: Game, seat: int | None, *, over: bool, deals_played: int, all_cards: bool = False
) -> View:
    seen = -1 if all_cards else deal.seen_by_all
    if seat is not None:
        seen |= deal.seen_by[seat]
    events = deal.log.copy()
    for place, event in deal.secrets:
        if all_cards or event.seat == seat:
            events[place] = event
    return View(
        deal.setup,
        deal.opening,
        seat,
        over,
        deals_played,
        list(deal.to_act),
        list(deal.legal(seat)) if seat is not None and seat in deal.to_act else [],
        deal.balances.copy(),
        deal.pot,
        deal.paid_in.copy(),
        deal.points.copy(),
        [[card if seen & card.bit else None for card in hand] for hand in deal.hands],
        deal.laid.copy(),
        len(deal.stock),
        events,
        deal.facts() if deal.opening.deal_number else None,
    )


def plain(value: Any) -> Any:
    """A view's part as JSON data: cards and moves become their text."""
    if isinstance(value, Card | Move):
        return str(value)
    if isinstance(value, Event):
        fields = {**value._asdict(), "details": dict(value.details)}
        return {name: plain(part) for name, part in fields.items() if part not in (None, (), {})}
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {str(name): plain(part) for name, part in value.items()}
    if isinstance(value, list | tuple | CardSet):
        return [plain(part) for part in value]
    return value

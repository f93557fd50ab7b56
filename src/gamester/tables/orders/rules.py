"""A family's standing orders, in `families/<family>/orders.py`. A new game has none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from gamester.bots.assessment import Assessment
from gamester.core.errors import Phrase, quoted
from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.routing import Json
from gamester.tables.errors import bad_request


@dataclass(slots=True)
class Orders:
    """One person's, which nobody else is shown."""

    given: Json = field(default_factory=dict)  # the families' own orders, by name
    waited_for: bool = False  # from a hint or a take-back until their next move
    plays_from_page: bool = False  # and so gets the pacing that suits people
    lays_cards: bool = False  # a card that must be played waits a moment for their tap
    tapped: str | None = None  # such a card, tapped before its turn came
    skipping: bool = False  # alone against bots, until their next move


@dataclass(slots=True)
class OrderRules:
    """The orders of one seat in one position.

    A move that is left to the person stops the table for all to see. So leave one to them only
    where the stop reveals no more than the move will.
    """

    # Each order's name, and its value until it is given. They are fields of the "orders" entry.
    defaults: ClassVar[Mapping[str, Any]] = {}
    # Whether those who share a device each see their hand before play, since cards play themselves.
    shows_hands_first: ClassVar[bool] = False

    match: Match
    seat: int
    orders: Orders
    alone: bool  # against bots
    timed: bool  # or the table makes no move for anyone
    shares_device: bool

    def order(self, name: str) -> Any:
        return self.orders.given.get(name, self.defaults[name])

    def move(self) -> Move | None:
        """The move that the table makes for this seat: a forced one, or an ordered one."""
        return None

    def committed_move(self) -> Move | None:
        """The only move left to this seat, where another would make a pause give away a card."""
        return None

    def is_ordered(self, move: str) -> bool:
        """Whether the table makes this move because of an order, so that it may be taken back."""
        return False

    def is_laid(self, move: str) -> bool:
        """Whether this is a card that waited for the person's tap, even if it then went itself."""
        return False

    def cards_to_lay(self) -> list[str]:
        """This seat's cards that are about to play themselves, in order, as far as it can tell."""
        return []

    def checked(self, name: str, value: object) -> object:
        """An order as it is stored."""
        if name not in self.defaults or type(value) is not type(self.defaults[name]):
            problem = Phrase("“{key}” cannot be “{value}”.", key=quoted(name), value=quoted(value))
            raise bad_request(problem)
        return value

    def page_json(self) -> Json:
        """The orders as they stand, and those that could be given."""
        return {name: self.order(name) for name in self.defaults}

    def counted_on(self, best: Assessment, view: View) -> tuple[Json, Phrase] | None:
        """Orders that a hint's value assumes and that are not given, and a sentence to say so."""
        return None

    def after_deal(self) -> Json:
        """The orders that change when a deal begins."""
        return {}

    def after_take_back(self, undone: str | None) -> Json:
        """The orders once this move of the seat's own is undone. With None, at their plainest."""
        return {}


def order_rules_for(game: type[Game]) -> type[OrderRules]:
    return family_part(game, "orders", OrderRules)

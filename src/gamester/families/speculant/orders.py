"""A person's standing orders to keep and to turn."""

from gamester.core.moves import Move
from gamester.games.speculant import KEEP, OFFER, TURN
from gamester.tables.orders.rules import OrderRules


class SpeculantOrders(OrderRules):
    defaults = {"keep": False, "turn": False}

    def move(self) -> Move | None:
        legal = self.match.legal_moves(self.seat)
        if self.order("keep") and KEEP in legal:
            return KEEP
        return TURN if self.order("turn") and TURN in legal else None

    def is_ordered(self, move: str) -> bool:
        """The table offers a card only when its holder has said to."""
        return move == OFFER

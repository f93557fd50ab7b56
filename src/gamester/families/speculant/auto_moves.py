"""A person's standing orders to keep and to turn."""

from gamester.bots.auto_moves import AutoMoves, StandingOrders
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.games.speculant import KEEP, TURN


class SpeculantAutoMoves(AutoMoves):
    def at_table(self, match: Match, seat: int, orders: StandingOrders) -> Move | None:
        legal = match.legal_moves(seat)
        if orders.keep and KEEP in legal:
            return KEEP
        return TURN if orders.turn and TURN in legal else None

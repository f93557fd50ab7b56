"""When a run plays itself, and when the 9♦ does: at a table, in a lesson and in the terminal."""

from gamester.bots.auto_moves import AutoMoves, StandingOrders
from gamester.core.cards import bits
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.games._runs import NINE, PASS, PLAY, Runs


def nine_is_optional(view: View) -> bool:
    """Whether someone may be holding a 9♦ that they are free to play or to keep."""
    return view.setup.options.get("comet") != "must" and NINE not in view.laid


def several_cards_fit(deal: Runs) -> bool:
    """Whether, for all the table knows, more than one needed card is still in play."""
    return (deal.needed & bits(deal.setup.cards) & ~deal.seen_by_all).bit_count() > 1


class RunsAutoMoves(AutoMoves):
    optional_card = NINE

    def at_table(self, match: Match, seat: int, orders: StandingOrders) -> Move | None:
        return _auto_move(match, seat, orders.nine)

    def in_lesson(self, match: Match, seat: int) -> Move | None:
        """Only the passes that a table would make. Every card is the lesson's to play."""
        return PASS if _auto_move(match, seat, "auto") is PASS else None

    def forced_move(self, view: View, *, watched: bool) -> Move | None:
        # If only the holder of the 9♦ were asked, the asking would name them.
        if watched and view.facts.needed and nine_is_optional(view):
            return None
        return view.legal_moves[0] if len(view.legal_moves) == 1 else None

    def default_move(self, view: View) -> Move | None:
        moves = [move for move in view.legal_moves if move is not PLAY[NINE]] or view.legal_moves
        return moves[0] if len(moves) == 1 and view.facts.needed else None

    def may_arm(self, view: View) -> bool:
        return nine_is_optional(view) and NINE in view.hand


def _auto_move(match: Match, seat: int, nine_order: str) -> Move | None:
    """The 9♦ goes at its first chance ("play"), as the last card ("auto"), or if it must."""
    deal = match.deal
    assert isinstance(deal, Runs)
    legal, cards_left = match.legal_moves(seat), len(deal.hands[seat])
    if not deal.needed:
        return legal[0] if cards_left == 1 else None
    if PLAY[NINE] in legal:
        armed = nine_order == "play" or (nine_order == "auto" and cards_left == 1)
        if armed or (len(legal) == 1 and not deal.needed & NINE.bit):
            return PLAY[NINE]
    if PASS in legal:
        return PASS
    # If one fitting card played itself and a choice of two did not, the stop would show the hand.
    if several_cards_fit(deal) and cards_left > 1:
        return None
    return next(move for move in legal if move.card and move.card.bit & deal.needed)

"""Moves that a timed table makes for a person: forced ones, and those they have ordered.

What is left to the person stops the table for all to see. So a move is left to them only when
the stop tells nobody more than the move itself will.
"""

from gamester.core.cards import bits
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.games._runs import NINE, PASS, PLAY, Runs
from gamester.games.speculant import KEEP, TURN
from gamester.tables.members import Member


def ordered_move(match: Match, seat: int, member: Member) -> Move | None:
    """Never `stick`, even when it is forced: its speed would show a bust."""
    deal = match.deal
    legal = match.legal_moves(seat)
    if isinstance(deal, Runs):
        return _in_a_run(deal, legal, len(deal.hands[seat]), member)
    if member.keep and KEEP in legal:
        return KEEP
    return TURN if member.turn and TURN in legal else None


def _in_a_run(deal: Runs, legal: list[Move], cards_left: int, member: Member) -> Move | None:
    if not deal.needed:
        return legal[0] if cards_left == 1 else None
    if PLAY[NINE] in legal:
        armed = member.nine == "play" or (member.nine == "auto" and cards_left == 1)
        if armed or (len(legal) == 1 and not deal.needed & NINE.bit):
            return PLAY[NINE]
    if PASS in legal:
        return PASS
    # Were one such card played for them and a choice of two left to them, the stop would show it.
    if several_would_do(deal) and cards_left > 1:
        return None
    return next(move for move in legal if move.card and move.card.bit & deal.needed)


def several_would_do(deal: Runs) -> bool:
    """Whether, for all the table knows, more than one needed card is still in play."""
    return (deal.needed & bits(deal.setup.cards) & ~deal.seen_by_all).bit_count() > 1

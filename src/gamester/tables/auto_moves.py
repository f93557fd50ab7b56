"""Moves that a timed table makes for a person: forced ones, and those they have ordered."""

from gamester.bots.auto_moves import auto_moves_for
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.tables.members import Member


def auto_move(match: Match, seat: int, member: Member) -> Move | None:
    if member.waited_for:
        return None
    return auto_moves_for(match.setup.game).at_table(match, seat, member)


def may_arm(view: View) -> bool:
    """Whether this seat holds a card that it may order to be played at its first chance."""
    return auto_moves_for(view.setup.game).may_arm(view)


def is_armed_play(match: Match, member: Member, move: str) -> bool:
    """Whether this move plays the optional card, which they have ordered to cut into play."""
    if member.nine in ("auto", "hold", "ask"):
        return False
    return move.endswith(f" {auto_moves_for(match.setup.game).optional_card}")

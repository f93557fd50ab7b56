"""Moves that a timed table makes for a person: forced ones, and those they have ordered."""

from gamester.bots.auto_moves import auto_moves_for
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.tables.members import Member


def auto_move(match: Match, seat: int, member: Member) -> Move | None:
    return auto_moves_for(match.setup.game).at_table(match, seat, member)


def may_arm(view: View) -> bool:
    """Whether this seat holds a card that it may order to be played at its first chance."""
    return auto_moves_for(view.setup.game).may_arm(view)

"""Moves that a lesson or a local match makes without asking. A new game has none."""

from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View


class AutoMoves:
    """A family's rules for such moves, in `families/<family>/auto_moves.py`."""

    def in_lesson(self, match: Match, seat: int) -> Move | None:
        """The move that a lesson makes for any seat, and so leaves out of its file."""
        return None

    def forced_move(self, view: View, *, watched: bool) -> Move | None:
        """The move that a local match makes. `watched`: other people see who is asked."""
        return None

    def default_move(self, view: View) -> Move | None:
        """The move of someone who holds back an optional card, if that leaves just one."""
        return None


def auto_moves_for(game: type[Game]) -> AutoMoves:
    return family_part(game, "auto_moves", AutoMoves)()

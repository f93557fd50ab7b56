"""“I would give 12”: showing what one would pay for something, which binds nobody and is no move.

It is the table's and not the game's, so no view or record has it.
"""

from typing import NamedTuple

from gamester.core.family import family_part
from gamester.core.game import Game


class Interest(NamedTuple):
    subject: str
    amount: int
    moves: int  # of the deal, when it was shown


class InterestRules:
    """Subclassed in `families/<family>/interest.py`. By default nothing can be wanted."""

    def subject(self, deal: Game) -> str | None:
        """Names what may be wanted now. An interest lasts while this stays the same."""
        return None

    def most(self, deal: Game, seat: int) -> int:
        """The most that this seat may show now, or 0."""
        return 0

    def standing(self, deal: Game, shown: dict[int, Interest]) -> dict[int, Interest]:
        subject = shown and self.subject(deal)
        return {seat: each for seat, each in shown.items() if each.subject == subject}


def interest_rules_for(game: type[Game]) -> InterestRules:
    return family_part(game, "interest", InterestRules)()

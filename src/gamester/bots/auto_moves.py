"""Moves that are made for a person without asking. A new game has none."""

from typing import ClassVar, Protocol

from gamester.core.cards import Card, CardSet
from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View


class StandingOrders(Protocol):
    """What a person has asked a table to do for them."""

    @property
    def keep(self) -> bool: ...
    @property
    def turn(self) -> bool: ...
    @property
    def nine(self) -> str:
        """When the optional card goes: "auto" (as the last card), "play" (at its first chance),
        "hold", "ask" (the table stops at each chance), or the name of the card that it replaces.
        """


class AutoMoves:
    """A family's rules for such moves, in `families/<family>/auto_moves.py`."""

    # A card that its holder may play into a turn that would otherwise play itself.
    optional_card: ClassVar[Card | None] = None

    def at_table(self, match: Match, seat: int, orders: StandingOrders) -> Move | None:
        """The move that a timed table makes for this seat: a forced one, or an ordered one.

        A move left to the person stops the table for all to see. So leave one to them only
        where the stop reveals no more than the move will.
        """
        return None

    def in_lesson(self, match: Match, seat: int) -> Move | None:
        """The move that a lesson makes for any seat, and so leaves out of its file."""
        return None

    def forced_move(self, view: View, *, watched: bool) -> Move | None:
        """The move that a local match makes. `watched`: other people see who is asked."""
        return None

    def default_move(self, view: View) -> Move | None:
        """The move of someone who holds back the optional card, if that leaves just one."""
        return None

    def may_arm(self, view: View) -> bool:
        """Whether this seat may order the optional card to be played at its first chance."""
        return False

    def cards_to_lay(self, match: Match, seat: int, orders: StandingOrders) -> list[Card]:
        """This seat's cards that are about to play themselves, in order, as far as it can tell."""
        return []

    def may_ask(self, view: View, *, alone: bool) -> bool:
        """Whether a table could stop at each chance for that card, and give no secret away."""
        return False

    def replaceable_cards(self, view: View) -> CardSet:
        """The cards in whose place this seat's optional card might yet be played."""
        return CardSet(0)


def auto_moves_for(game: type[Game]) -> AutoMoves:
    return family_part(game, "auto_moves", AutoMoves)()

"""How a family of games appears in the terminal. These defaults suit a new game.

A family overrides them in `families/<family>/terminal.py`.
"""

from collections.abc import Mapping
from typing import Any, ClassVar

from gamester.catalogue import all_games
from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.view import View
from gamester.scene.model import Action, Line
from gamester.words import Words

HOLD = "keep"  # what is typed to hold back the optional card


class TerminalStyle:
    # Kinds of story line.
    bold_kinds: ClassVar[frozenset[str]] = frozenset({"won", "void", "closed"})
    dim_kinds: ClassVar[frozenset[str]] = frozenset({"pass"})
    track_kinds: ClassVar[frozenset[str]] = frozenset()  # told slowly, under the scene's track

    long_hands: ClassVar[bool] = False  # a seat shows a count, and one's own hand is set apart

    def first_dealer(self, people: int) -> int | str:
        """The seat that deals first in a local match, or "cut". People have the first seats."""
        return "cut"

    def condense(self, lines: list[Line], view: View, words: Words) -> list[Line]:
        """A local match's story, in fewer lines."""
        return lines

    def hold_action(self, view: View, words: Words) -> Action | None:
        """An offer to stop asking about a card that need not be played for a while."""
        return None

    def order_typed(self, typed: str, orders: Mapping[str, Any]) -> dict[str, str] | None:
        """At a server's table, the standing order that this line gives or withdraws, if any."""
        return None

    def order_between_turns(self, typed: str, orders: Mapping[str, Any]) -> dict[str, str] | None:
        """The same for a line that would be a move on this seat's turn."""
        return None

    def order_notices(self, orders: Mapping[str, Any], words: Words) -> tuple[str, str | None]:
        """What its orders will do, and how to give others. Asked only with `may_arm`."""
        return "", None

    def countdown_notice(self, kind: str, seconds: int, words: Words) -> str | None:
        """What to say of a countdown that is running when this seat is asked."""
        return None


def style_for(game: type[Game]) -> TerminalStyle:
    return family_part(game, "terminal", TerminalStyle)()


def game_of_family(family: str) -> type[Game]:
    """Any game that has this family's parts. A server's scene may be of a game that we lack."""
    games = (game for game in all_games().values() if game.family == family)
    return next(games, Game)

"""What a family of games adds to its rule pages."""

from typing import Any, NamedTuple

from gamester.core.family import family_part
from gamester.core.setup import Setup
from gamester.rulebook.pictures import Lane
from gamester.words import Words


class BetRow(NamedTuple):
    name: str
    label: str
    win: str
    gain: str


class Share(NamedTuple):
    """How the pack is shared out among this many players."""

    players: int
    hand: int  # cards each
    out: int  # cards taken out of the pack


class PageParts:
    """A family subclasses this in its `rule_page` module. A new game's page has none of these."""

    def __init__(self, setup: Setup, words: Words) -> None:
        self.setup, self.options, self.words = setup, setup.options, words

    def template_values(self) -> dict[str, Any]:
        """Figures that the rules' templates may use, beside the options."""
        return {}

    def bet_rows(self) -> tuple[BetRow, ...]:
        """The table of odds."""
        return ()

    def win_chances(self) -> dict[str, str]:
        """Each bet's chance, short enough to show at a table."""
        return {}

    def extra_json(self) -> dict[str, Any]:
        """More keys for `gamester rules GAME --json`."""
        return {}

    def lanes(self) -> tuple[Lane, ...]:
        """A track to print."""
        return ()

    def shares(self) -> list[Share]:
        """The deal for every number of players, since a handout is used more than once."""
        return []


def page_parts(setup: Setup, words: Words) -> PageParts:
    return family_part(setup.game, "rule_page", PageParts)(setup, words)

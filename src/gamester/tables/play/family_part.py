"""What a family of games adds to a table, in `families/<family>/table.py`. By default, nothing."""

from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.routing import Json
from gamester.tables.log.state import Part
from gamester.tables.play.settings import Settings
from gamester.tables.play.state import Play


class FamilyPart(Part):
    """A part like any other, with its own entries and actions. It lasts until the next rules."""

    def __init__(self, play: Play, settings: Settings) -> None:
        super().__init__(play.cursor)
        self.play, self.settings = play, settings

    def page_json(self, seat: int | None) -> Json:
        """Its share of the message for this seat's page."""
        return {}


def table_part_for(game: type[Game]) -> type[FamilyPart]:
    return family_part(game, "table", FamilyPart)

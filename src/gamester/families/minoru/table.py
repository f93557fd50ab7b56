"""The banker turns the rows. The race is already in the log, so this only sets the pages' pace."""

from typing import NamedTuple

from gamester.core.errors import Phrase
from gamester.families.minoru.race import BANKER_BEATS, RaceRow, race_rows
from gamester.routing import Json, action
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, paused
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.play.family_part import FamilyPart
from gamester.tables.play.state import Play
from gamester.tables.roster.members import Member


class TurnedRow(NamedTuple):
    event: int
    seconds: float  # after the last bet


class RowTurning(FamilyPart):
    turned: TurnedRow | None  # the banker's latest, in this race

    @follows("dealt")
    @follows("taken_back")
    def _clear(self, _: Data) -> None:
        self.turned = None

    @entry("row_turned", {"event": int}, raises_version=False)
    def _turn(self, data: Data) -> None:
        seconds = self.settings.seconds_unpaused(self.play.moved_at, self.cursor.now)
        self.turned = TurnedRow(data["event"], seconds)

    def page_json(self, seat: int | None) -> Json:
        if not self.play.match:
            return {"race": None}
        turned = self.turned and {"event": self.turned.event, "ms": int(self.turned.seconds * 1000)}
        return {"race": {"wait": row_wait(self.play), "turned": turned}}


@action("turn-row")
def turn_row(draft: Draft, caller: Member, match: int, deal: int, event: int) -> None:
    """A tap that comes too late, or twice, does nothing."""
    table, part = draft.table, draft.table.family
    if not isinstance(part, RowTurning) or not table.play.is_at(match, deal):
        return
    if _banker(table.play) not in table.companions(caller):
        raise bad_request(Phrase("Only the banker turns the cards."))
    if table.settings.paused:
        raise paused()
    is_row = any(row.event == event for row in rows_of(table.play))
    if is_row and not (part.turned and event <= part.turned.event):
        draft.add("row_turned", event=event)


def rows_of(play: Play) -> list[RaceRow]:
    assert play.match
    return race_rows(play.match.deal.log, play.match.options["steps"])


def row_wait(play: Play) -> float:
    """The beats after which a row turns by itself."""
    banker = _banker(play)
    return 1 if banker.played_by or banker.program else BANKER_BEATS


def _banker(play: Play) -> Member:
    assert play.match
    return play.history.current.seats[play.match.deal.dealer]

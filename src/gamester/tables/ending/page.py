"""What a page is sent about awards and the evening's end, and the host's command to end it."""

from gamester.core.errors import Phrase
from gamester.core.view import plain
from gamester.evening.results import EVENING_GAP
from gamester.routing import Json, action
from gamester.scene.awards import awards_for
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request
from gamester.tables.standings.page import evening_json
from gamester.tables.table import Table
from gamester.words import Words


def ending_json(table: Table, now: float, words: Words) -> Json:
    match, ended_at, awards = table.play.match, table.ending.evening_ended_at, []
    if match and match.over:
        awards = awards_for(match.setup.game)(words).awards(table.ending.feats, match.view(None))
    # Those who come back on another evening find the table, and not the last one's champion.
    is_ended = ended_at is not None and now - ended_at <= EVENING_GAP
    return {"awards": plain(awards), "evening_ended": is_ended}


@action("end-evening", "host")
def end_evening(draft: Draft, words: Words, ended: bool = True) -> None:
    if ended and draft.table.play.status == "playing":
        raise bad_request(Phrase("This match is not over. Finish it or close it first."))
    if ended and not any(row["matches"] for row in evening_json(draft.table, words)["evening"]):
        raise bad_request(Phrase("No match has been finished tonight."))
    draft.add("evening_ended", ended=ended)

"""What a page is sent about the match, and what it may ask about it."""

from collections.abc import AsyncIterator

from gamester.core.view import plain
from gamester.routing import Json, action
from gamester.tables.live_table import LiveTable
from gamester.tables.play.outcome import outcome_for, scores_by_deal
from gamester.tables.play.past_matches import match_numbered
from gamester.tables.roster.members import Viewer
from gamester.tables.table import Table


def play_json(table: Table, viewer: Viewer) -> Json:
    settings, rules, play = table.settings, table.settings.rules, table.play
    return {
        "pace": settings.pace,
        "paused": settings.paused,
        "chances": settings.chances,
        "hints": settings.hints,
        "party": rules.party,
        "changes": plain(rules.changes),
        "fewest": rules.game.players[0],
        "most": rules.game.players[-1],
        "allows_help": play.allows_help,
        "locked": bool(play.prepared and play.prepared.locked),
        "purpose": play.prepared.purpose if play.prepared else "",
        "cut": play.cut if play.match and play.match.deal_number == 1 else [],
        **own_outcome(table, viewer),
    }


@action("outcome", method="GET")
def own_outcome(table: Table, caller: Viewer) -> Json:
    """None until the match is over, and for someone who has no seat in it."""
    play, seat = table.play, table.roster.seat_of(caller)
    if not (play.match and play.match.over) or seat is None:
        return {"outcome": None}
    outcome = outcome_for(play.match, seat)._asdict()
    if seat in play.bot_seats:
        outcome["bot_played"] = True
    if play.prepared and play.prepared.locked and not play.match.closed:  # the table's only match
        openings = [deal.opening for deal in play.history.deals]
        outcome["by_deal"] = scores_by_deal(play.match, openings, seat)
    return {"outcome": outcome}


@action("record", method="GET")
async def record(live: LiveTable, match: int) -> Json:
    _, deals = await match_record(live, match)
    return {"text": await live.turns.join(deals)}


async def match_record(live: LiveTable, number: int | None) -> tuple[str, AsyncIterator[str]]:
    """A file name, and that match's finished deals. By default the current match's."""
    number = live.table.play.number if number is None else number
    match = await match_numbered(live, number)
    deals = live.turns.texts(match.record_by_deal(finished_only=True))
    return f"{match.game}-{live.table.code}-{number}.toml", deals

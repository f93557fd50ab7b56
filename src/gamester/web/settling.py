"""Settling up at a table: after its match, and after the whole evening."""

from gamester.core.errors import Phrase
from gamester.scene import plain
from gamester.scene.chip_value import read_chip_value
from gamester.scene.settlement import settlement
from gamester.tables.errors import bad_request
from gamester.tables.live_table import LiveTable
from gamester.tables.room_people import evening_totals
from gamester.web.routes import Json, route
from gamester.words import Words


@route("GET", "/ui/tables/{code}/settlement")
def settle_up(live: LiveTable, words: Words, match: int, value: str = "") -> Json:
    table, chip_value = live.table, read_chip_value(value)
    if not (1 <= match <= len(table.matches) and (played := table.matches[match - 1]).over):
        raise bad_request(Phrase("This match is not over. Finish it or close it first."))
    deal, evening = played.deal, evening_totals(table, "chips", "wins", "refunds")
    last = settlement(played.players, deal.balances, deal.paid_in, chip_value, words)
    names, chips, refunds = ([row[key] for row in evening] for key in ("name", "chips", "refunds"))
    whole = settlement(names, chips, refunds, chip_value, words)
    evenings = [table.standings.latest] if table.name else table.standings.evenings
    several = any(counted.number != match for each in evenings for counted in each.matches)
    return {"match": plain(last), "evening": plain(whole) if several else None}

"""A score pad's pages, and what they ask. Every change answers with the pad's new state."""

from functools import partial

from gamester.catalogue import find_game
from gamester.core.errors import GamesterError
from gamester.pad.csv_export import pad_csv
from gamester.pad.display import deal_json
from gamester.tables.commands import scoring
from gamester.tables.live_table import Command, LiveTable
from gamester.tables.match_settings import MatchSettings
from gamester.tables.pad_state import pad_state
from gamester.tables.registry import TableRegistry
from gamester.tables.tokens import new_token
from gamester.web.page import Page
from gamester.web.query import form_values, setup_from_query
from gamester.web.routes import Json, Query, TableRequest, route
from gamester.words import Words

PAD = "/ui/tables/{code}/pad"  # under a table's path, and so under its limits on guessed codes


@route("GET", "/pad")
def new_pad_page(query: Query, words: Words) -> Page:
    """A rule page's link has its game and rules in the query."""
    if not query.get("game"):
        return Page("pad/new.html", {})
    try:
        setup = setup_from_query(find_game(query["game"]), query, ("game",))
    except GamesterError as error:
        return Page("pad/new.html", {"problem": words.phrase(error.phrase)}, 422)
    return Page("pad/new.html", {"padRules": form_values(setup)})


@route("POST", "/ui/pads")
async def create_pad(
    registry: TableRegistry, game: str, reading: str, options: Json, players: list[str], dealer: int
) -> Json:
    rules, token = MatchSettings.checked(game, reading, options, party=False), new_token()
    live = await registry.create(lambda d: scoring.open_pad(d, rules, players, dealer, token))
    return {"code": live.table.code, "token": token}


@route("GET", PAD + "/deal", or_pad=True)
def entered_deal(live: LiveTable, words: Words, id: str) -> Json:
    pad = scoring.pad_of(live.table)
    return deal_json(pad, scoring.place_of(pad, id), words)


@route("GET", PAD + "/csv", or_pad=True)
def export(live: LiveTable, words: Words) -> Json:
    pad = scoring.pad_of(live.table)
    name = f"gamester-{pad.setup.game.name}-{live.table.code}.csv"
    return {"name": name, "text": pad_csv(pad, words)}


@route("POST", PAD + "/enter", host_only=True, or_pad=True)
async def enter(request: TableRequest, id: str, version: int, outcome: Json) -> Json:
    return await _change(request, lambda draft: scoring.enter(draft, id, version, outcome))


@route("POST", PAD + "/remove", host_only=True, or_pad=True)
async def remove(request: TableRequest, id: str, removed: bool) -> Json:
    return await _change(request, partial(scoring.set_removed, deal_id=id, removed=removed))


@route("POST", PAD + "/setup", host_only=True, or_pad=True)
async def set_up(
    request: TableRequest, reading: str, options: Json, players: list[str], dealer: int
) -> Json:
    game = scoring.pad_of(request.live.table).setup.game.name
    rules = MatchSettings.checked(game, reading, options, party=False)
    return await _change(request, lambda draft: scoring.set_up(draft, rules, players, dealer))


@route("POST", PAD + "/chip-value", host_only=True, or_pad=True)
async def set_chip_value(request: TableRequest, value: str) -> Json:
    return await _change(request, partial(scoring.set_chip_value, typed=value))


async def _change(request: TableRequest, command: Command) -> Json:
    await request.live.change(command)
    return pad_state(request.live.table, request.caller, request.words)

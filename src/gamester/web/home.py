"""The home page and a table's page, and what that page asks about its table."""

from functools import partial

from gamester.core.setup import Setup
from gamester.tables.errors import Refusal, explained
from gamester.tables.live_table import LiveTable
from gamester.tables.registry import TableRegistry
from gamester.tables.table import Table
from gamester.web.page import Page
from gamester.web.routes import (
    Jobs,
    Json,
    route,
)
from gamester.web.table_rules import briefing
from gamester.words import Words, game_words


@route("GET", "/")
def home_page() -> Page:
    return Page("home.html", {})


async def table_page(code: str, registry: TableRegistry, words: Words, big_screen: bool) -> Page:
    """Or the home page, saying why the table cannot be opened."""
    try:
        live = await registry.find(code)
    except Refusal as refusal:
        status, body = explained(refusal, words)
        return Page("home.html", {"problem": body["error"]["message"]}, status)
    template = "pad/pad.html" if live.table.pad else "table.html"
    game, code = live.table.rules.game, live.table.code
    # Only the page's script has a token, and so only it may learn of a kept table.
    title = words.say("Table {code}", code=code)
    if not live.table.name:
        title = f"{game_words(game, words.language)['title']} · {title}"
    context = {"game": "" if live.table.name else game.name, "title": title}
    return Page(template, {"code": code, "bigScreen": big_screen}, context=context)


@route("GET", "/t/{code}")
async def own_screen(code: str, registry: TableRegistry, words: Words) -> Page:
    return await table_page(code, registry, words, big_screen=False)


@route("GET", "/tv/{code}")
async def big_screen(code: str, registry: TableRegistry, words: Words) -> Page:
    return await table_page(code, registry, words, big_screen=True)


@route("GET", "/ui/tables/{code}/briefing")
async def rules_of_table(live: LiveTable, jobs: Jobs, words: Words) -> Json:
    # On a thread, because some of Minoru's chances are sampled.
    return await jobs.on_thread(partial(briefing, current_setup(live.table), words))


def current_setup(table: Table) -> Setup:
    """The rules of the match in play, or of the one that those now seated would start."""
    if table.match:
        return table.match.setup
    return table.rules.setup(max(len(table.seats), table.rules.game.players[0]))

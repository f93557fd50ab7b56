"""A table's or a pad's page, and the rules that it shows."""

from functools import partial

from gamester.core.setup import Setup
from gamester.pad.live_pad import LivePad
from gamester.routing import RULES, Jobs, Json, action, route
from gamester.tables.errors import Refusal, explained
from gamester.tables.live_table import LiveTable
from gamester.tables.log.registry import Registry
from gamester.tables.table import Table
from gamester.web.page import Page
from gamester.web.table.briefing import briefing
from gamester.words import Words, game_words


async def table_page(code: str, registry: Registry, words: Words, big_screen: bool) -> Page:
    """Or the home page, saying why the table cannot be opened."""
    try:
        live = await registry.find(code)
    except Refusal as refusal:
        status, body = explained(refusal, words)
        return Page("home.html", {"problem": body["error"]["message"]}, status)
    code, game, template = live.state.code, None, "table.html"
    if isinstance(live, LivePad):
        game, template = live.state.scores.pad.lineup.setup.game, "pad/pad.html"
    elif not live.state.club.name:  # only the page's script has a token, to learn of a kept one
        game = live.state.settings.rules.game
    title = words.say("Table {code}", code=code)
    if game:
        title = f"{game_words(game, words.language)['title']} · {title}"
    context = {"game": game.name if game else "", "title": title}
    return Page(template, {"code": code, "bigScreen": big_screen}, context=context)


@route("GET", "/t/{code}")
async def own_screen(code: str, registry: Registry, words: Words) -> Page:
    return await table_page(code, registry, words, big_screen=False)


@route("GET", "/tv/{code}")
async def big_screen(code: str, registry: Registry, words: Words) -> Page:
    return await table_page(code, registry, words, big_screen=True)


@action("briefing", "reader", RULES, method="GET")
async def rules_of_table(live: LiveTable, jobs: Jobs, words: Words) -> Json:
    # On a thread, because some games' chances are sampled.
    return await jobs.on_thread(partial(briefing, current_setup(live.table), words))


def current_setup(table: Table) -> Setup:
    """The rules of the match in play, or of the one that those now seated would start."""
    if table.play.match:
        return table.play.match.setup
    return table.settings.rules.setup(
        max(len(table.roster.seats), table.settings.rules.game.players[0])
    )

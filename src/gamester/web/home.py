"""The home page and a table's page, and what that page asks about its table."""

from gamester.core.setup import Setup
from gamester.tables.errors import Refusal, explained
from gamester.tables.table import Table
from gamester.web.page import Page
from gamester.words import Words


def home_page() -> Page:
    return Page("home.html", {})


def table_page(code: str, *, big_screen: bool) -> Page:
    return Page("table.html", {"code": code, "bigScreen": big_screen})


def table_error_page(refusal: Refusal, words: Words) -> Page:
    """The home page, saying why a table cannot be opened."""
    status, body = explained(refusal, words)
    return Page("home.html", {"problem": body["error"]["message"]}, status)


def current_setup(table: Table) -> Setup:
    """The rules of the match in play, or of the one that those now seated would start."""
    if table.match:
        return table.match.setup
    return table.rules.setup(max(len(table.seats), table.rules.game.players[0]))

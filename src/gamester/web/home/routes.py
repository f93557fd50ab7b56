"""The home page, the backup page, and whether a table in their lists still exists."""

from gamester.routing import route
from gamester.tables.errors import no_such_table
from gamester.tables.log.entries import EXPIRED
from gamester.tables.log.registry import Registry
from gamester.web.page import Page


@route("GET", "/")
def home_page() -> Page:
    return Page("home.html", {})


@route("GET", "/backup")
def backup_page() -> Page:
    return Page("backup.html", {})


@route("GET", "/ui/tables/{code}/stored")
async def require_stored(code: str, registry: Registry) -> None:
    """For a browser's list of tables. It loads none, which would wake its bots and timers."""
    if live := registry.tables.get(code):
        is_stored = not live.expired
    else:  # a deleted table keeps an empty first entry for a while
        first = await registry.store.read(code, 0, 1) if code.isalpha() else ()
        is_stored = any(each.kind != EXPIRED for each in first)
    if not is_stored:
        raise no_such_table(code)

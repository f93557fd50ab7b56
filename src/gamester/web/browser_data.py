"""What the pages need in order to look after the data that a browser keeps."""

from gamester.tables.live_table import no_such_table
from gamester.tables.registry import TableRegistry
from gamester.web.page import Page
from gamester.web.routes import route


@route("GET", "/backup")
def backup_page() -> Page:
    return Page("backup.html", {})


@route("GET", "/ui/tables/{code}/stored")
async def require_stored(code: str, registry: TableRegistry) -> None:
    """For a browser's list of tables. It loads none, which would wake its bots and timers."""
    live = registry.tables.get(code)
    is_stored = (
        not live.expired if live else code.isalpha() and await registry.store.read(code, 0, 1)
    )
    if not is_stored:
        raise no_such_table(code)

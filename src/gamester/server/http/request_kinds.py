"""What a request is for, as far as its path tells. Limits and metrics go by this."""

from typing import NamedTuple

from starlette.types import Scope

MOST_BYTES = 64 * 1024
MOST_UPLOADED_BYTES = 1_000_000


class Purpose(NamedTuple):
    name: str
    limit: str | None = None  # besides `requests`
    is_data: bool = True
    is_timed: bool = False  # may be long work for this process, and not for the workshop
    most_bytes: int = MOST_BYTES


PAGE = Purpose("page", "pages", is_data=False)
FILE = Purpose("file", is_data=False)
HEALTH = Purpose("health")
SOCKET = Purpose("socket", "connections")
READ = Purpose("read")
CHANGE = Purpose("change", "moves")
MOVE = Purpose("move", "moves")
NEW_TABLE = Purpose("table", "tables")
STUDY = Purpose("study", "study")
RULES = Purpose("rules", "study", is_timed=True)
UPLOAD = Purpose("upload", "uploads", most_bytes=MOST_UPLOADED_BYTES)

_AT_A_TABLE = {
    "moves": MOVE,
    "slip": MOVE,
    "join": Purpose("join", "joins"),
    "claim": Purpose("key", "key-guesses"),
    "hint": Purpose("hint", "hints"),
    "briefing": RULES,
}
_AWAY_FROM_TABLES = {"replay": UPLOAD, "rules": RULES, "study": STUDY}
_PAGES = {
    "static": FILE,
    "healthz": HEALTH,
    "metrics": HEALTH,
    "rules": RULES._replace(is_data=False),
}


def purpose_of(scope: Scope, path: str) -> tuple[Purpose, str]:
    """The purpose, and the table's code as it was typed, if there is one."""
    # The router would take a path with a line break at its end for the same path without.
    _, area, topic, code, action, _ = (path.removesuffix("\n") + "/////").split("/", 5)
    if area not in ("api", "ui"):
        purpose, code = _PAGES.get(area, PAGE), topic if area in ("t", "tv") else ""
    elif (topic, action) == ("rules", "odds"):
        purpose, code = STUDY, ""
    elif topic != "tables":
        purpose, code = _AWAY_FROM_TABLES.get(topic) or _plain(scope), ""
    elif code:
        purpose = _AT_A_TABLE.get(action) or _plain(scope)
    else:
        purpose = NEW_TABLE
    return SOCKET if scope["type"] == "websocket" else purpose, code


def _plain(scope: Scope) -> Purpose:
    return READ if scope.get("method") == "GET" else CHANGE

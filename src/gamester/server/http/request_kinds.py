"""What kind of request this is, as far as its path tells. Limits and metrics go by this."""

from typing import NamedTuple

from starlette.types import Scope

from gamester.web.page_head import split_language
from gamester.web.routes import MOST_UPLOADED_BYTES

MOST_BYTES = 64 * 1024


class RequestKind(NamedTuple):
    name: str
    limit: str | None = None  # besides `requests`
    is_data: bool = True
    is_timed: bool = False  # may be long work for this process, and not for the worker
    most_bytes: int = MOST_BYTES
    spacing: float = 0.002  # seconds between those of a burst, which is closer than its limit


PAGE = RequestKind("page", "pages", is_data=False)
FILE = RequestKind("file", is_data=False, spacing=0.001)
HEALTH = RequestKind("health")
SOCKET = RequestKind("socket", "connections", spacing=0.01)
READ = RequestKind("read")
CHANGE = RequestKind("change", "moves")
MOVE = RequestKind("move", "moves")
NEW_TABLE = RequestKind("table", "tables", spacing=0.03)
STUDY = RequestKind("study", "study")
RULES = RequestKind("rules", "study", is_timed=True)
JOIN = RequestKind("join", "joins")
KEY = RequestKind("key", "key-guesses")
UPLOAD = RequestKind("upload", "uploads", most_bytes=MOST_UPLOADED_BYTES)

_TABLE_ACTIONS = {
    "moves": MOVE,
    "slip": MOVE,
    "join": JOIN,
    "add-player": JOIN,
    "claim": KEY,
    "hint": RequestKind("hint", "hints"),
    "again": RequestKind("again", "tables"),  # writes as much as a new table
    "briefing": RULES,
    "pad": CHANGE._replace(is_timed=True),  # an export writes every deal's bill
}
_OTHER_TOPICS = {
    "owner": KEY,
    "pads": NEW_TABLE,
    "prepared": NEW_TABLE,
    "setup": RULES,
    "replay": UPLOAD,
    "rules": RULES,
    "study": STUDY,
}
_PAGES = {
    "static": FILE,
    "healthz": HEALTH,
    "metrics": HEALTH,
    "rules": RULES._replace(is_data=False),
}


def kind_of(scope: Scope, path: str) -> tuple[RequestKind, str]:
    """The kind, and the table's code as it was typed, if there is one."""
    path = split_language(path)[1]
    # The router would take a path with a line break at its end for the same path without.
    _, area, topic, code, action, _ = (path.removesuffix("\n") + "/////").split("/", 5)
    if area not in ("api", "ui"):
        kind, code = _PAGES.get(area, PAGE), topic if area in ("t", "tv") else ""
    elif (topic, action) == ("rules", "odds"):
        kind, code = STUDY, ""
    elif topic == "daily":
        kind, code = STUDY if scope.get("method") == "GET" else NEW_TABLE, ""
    elif topic != "tables":
        kind, code = _OTHER_TOPICS.get(topic) or _by_method(scope), ""
    elif code:
        kind = _TABLE_ACTIONS.get(action) or _by_method(scope)
    else:
        kind = NEW_TABLE
    return SOCKET if scope["type"] == "websocket" else kind, code


def _by_method(scope: Scope) -> RequestKind:
    return READ if scope.get("method") == "GET" else CHANGE

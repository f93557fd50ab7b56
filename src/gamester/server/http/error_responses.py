"""A refusal as a response: JSON for programs and scripts, and a page for a person."""

from html import escape

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response

from gamester.core.errors import GamesterError
from gamester.server.http.language import words_for
from gamester.server.http.rate_limit import TooMuch
from gamester.tables.errors import explained

# Not the site's own shell, which costs too much to give to someone who has asked for too much.
_PAGE = """<!doctype html>
<html lang="{language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Gamester</title>
<link rel="stylesheet" href="{prefix}/static/css/base.css">
<link rel="stylesheet" href="{prefix}/static/css/controls.css">
<main class="paper notice"><h1><a href="{prefix}/">Gamester</a></h1><p>{message}</p></main>
</html>
"""


def refusal_response(connection: HTTPConnection, error: GamesterError) -> Response:
    words, prefix = words_for(connection), connection.scope.get("root_path", "")
    status, body = explained(error, words)
    headers = {"www-authenticate": "Bearer"} if status == 401 else {}
    if status == 429:
        headers["retry-after"] = str(error.seconds if isinstance(error, TooMuch) else 1)
    is_data = connection.scope["path"].removeprefix(prefix).startswith(("/api/", "/ui/"))
    if is_data or "text/html" not in connection.headers.get("accept", ""):
        return JSONResponse(body, status, headers)
    message = escape(body["error"]["message"])
    page = _PAGE.format(language=words.language, prefix=escape(prefix), message=message)
    return HTMLResponse(page, status, headers)

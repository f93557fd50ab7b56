"""A refusal as a response: JSON for programs and scripts, and a page for a person."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.routing import is_data
from gamester.server.http.language import words_for
from gamester.server.http.rate_limit import RateLimited
from gamester.tables.errors import Refusal, bad_request, explained

REFUSED = GamesterError, RequestValidationError, ValidationError, HTTPException

# Not the site's own template, which costs too much to send to a client that is over a limit.
_PAGE = """<!doctype html>
<html lang="{language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Gamester</title>
<link rel="stylesheet" href="{prefix}/static/ui/base.css">
<link rel="stylesheet" href="{prefix}/static/ui/controls.css">
<main class="paper notice"><h1><a href="{prefix}/">Gamester</a></h1><p>{message}</p></main>
</html>
"""


def refusal_response(connection: HTTPConnection, error: GamesterError) -> Response:
    words, prefix = words_for(connection), connection.scope.get("root_path", "")
    status, body = explained(error, words)
    headers = {"www-authenticate": "Bearer"} if status == 401 else {}
    if status == 429:
        headers["retry-after"] = str(error.seconds if isinstance(error, RateLimited) else 1)
    path = connection.scope["path"].removeprefix(prefix)
    if is_data(path) or "text/html" not in connection.headers.get("accept", ""):
        return JSONResponse(body, status, headers)
    message = escape(body["error"]["message"])
    page = _PAGE.format(language=words.language, prefix=escape(prefix), message=message)
    return HTMLResponse(page, status, headers)


def malformed(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """The first of Pydantic's errors, in words that we can translate."""
    first = errors[0]
    path = [str(part) for part in first["loc"] if part not in ("body", "query", "path")]
    if first["type"] == "json_invalid" or not path:
        return bad_request(Phrase("A JSON object was expected."))
    key = quoted(".".join(path))
    if first["type"] == "missing":
        return bad_request(Phrase("“{key}” is missing.", key=key))
    value = quoted(first["input"])
    return bad_request(Phrase("“{key}” cannot be “{value}”.", key=key, value=value))


async def handle_error(request: Request, error: Exception) -> Response:
    """For each of `REFUSED`, when a route raises it."""
    if isinstance(error, GamesterError):
        return refusal_response(request, error)
    if isinstance(error, RequestValidationError | ValidationError):
        return refusal_response(request, malformed(error.errors()))
    assert isinstance(error, HTTPException)
    if error.status_code == 404:
        refusal = Refusal("not_found", Phrase("There is nothing at this address."))
    elif error.status_code == 405:
        refusal = bad_request(Phrase("This address does not take {method}.", method=request.method))
    else:
        refusal = bad_request(Phrase("A JSON object was expected."))
    response = refusal_response(request, refusal)
    response.status_code = error.status_code
    response.headers.update(error.headers or {})
    return response


class RefusalMiddleware:
    """Answers the refusals that other middleware raises."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self.app(scope, receive, send)
        except GamesterError as error:
            await refusal_response(HTTPConnection(scope), error)(scope, receive, send)

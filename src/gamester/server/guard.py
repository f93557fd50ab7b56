"""What every request passes through: the path prefix, limits, and the security headers."""

from urllib.parse import urlsplit

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gamester.core.errors import GamesterError, Phrase
from gamester.server.language import words_for
from gamester.server.network import Network
from gamester.server.refusals import Refusal, explained

MOST_BYTES = 64 * 1024
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; media-src 'self' data:; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_FOR_PAGES = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
]
_FOR_DATA = [*_FOR_PAGES[:2], (b"cache-control", b"no-store")]


def refusal_response(connection: HTTPConnection, error: GamesterError) -> Response:
    status, body = explained(error, words_for(connection))
    return JSONResponse(body, status, {"www-authenticate": "Bearer"} if status == 401 else None)


class Guard:
    def __init__(self, app: ASGIApp, network: Network) -> None:
        self._app = app
        self._compressed = GZipMiddleware(app)
        self._prefix = network.prefix
        self._public_host = urlsplit(network.public_url or "").netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        path = self._without_prefix(scope)
        headers = dict(scope["headers"])
        if scope["type"] == "websocket":
            if self._is_foreign(headers):
                await send({"type": "websocket.close"})
            else:
                await self._app(scope, receive, send)
            return
        is_data = path.startswith(("/api/", "/ui/"))

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                ours = _FOR_DATA if is_data else _FOR_PAGES
                message["headers"] = [*message.get("headers", ()), *ours]
            await send(message)

        try:
            if scope["method"] not in ("GET", "HEAD"):
                if self._is_foreign(headers):
                    problem = Phrase("Another site's page cannot act at this table.")
                    raise Refusal("foreign_origin", problem)
                if is_data:
                    receive = await _whole_body(headers, receive)
                    # Whatever it is called, as by `curl -d`, a body here is JSON.
                    scope["headers"] = [*(headers | {b"content-type": b"application/json"}).items()]
        except Refusal as refusal:
            await refusal_response(HTTPConnection(scope), refusal)(scope, receive, send_guarded)
        else:
            await (self._app if is_data else self._compressed)(scope, receive, send_guarded)

    def _without_prefix(self, scope: Scope) -> str:
        """A proxy may strip the prefix or leave it on. Routes see the same either way."""
        path: str = scope["path"]
        if self._prefix:
            if (path + "/").startswith(self._prefix + "/"):
                path = path.removeprefix(self._prefix) or "/"
            scope["root_path"], scope["path"] = self._prefix, self._prefix + path
        return path

    def _is_foreign(self, headers: dict[bytes, bytes]) -> bool:
        if b"origin" not in headers:
            return False
        _, _, site = headers[b"origin"].lower().partition(b"://")
        ours = headers.get(b"host", b"").lower(), self._public_host.encode()
        return not site or site not in ours


async def _whole_body(headers: dict[bytes, bytes], receive: Receive) -> Receive:
    body, size, more = b"", int(headers.get(b"content-length", 0)), True
    while more and size <= MOST_BYTES:
        message = await receive()
        body += message.get("body", b"")
        size, more = len(body), message.get("more_body", False)
    if size > MOST_BYTES:
        raise Refusal("too_large", Phrase("A request may be at most 64 KB."))
    unread = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again

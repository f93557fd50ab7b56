"""What every request passes through: the path prefix, who may ask how much, and the headers."""

import logging
import re
from collections.abc import Callable
from time import perf_counter

from pydantic import ValidationError
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from gamester.core.errors import GamesterError, Phrase
from gamester.server.http.client_address import Callers, Headers
from gamester.server.http.error_responses import refusal_response
from gamester.server.http.rate_limit import Rations
from gamester.server.http.request_kinds import HEALTH, MOVE, SOCKET, UPLOAD, Purpose, purpose_of
from gamester.server.http.trusted_hosts import Sites
from gamester.server.metrics import Metrics
from gamester.server.network import Network
from gamester.server.routes.api import quick_move
from gamester.server.routes.sockets import Feed
from gamester.server.settings import Settings
from gamester.server.shortcuts import answered_at_once, outlet_behind
from gamester.tables.errors import Refusal, malformed
from gamester.tables.page_feed import PageFeed
from gamester.tables.registry import TableRegistry

log = logging.getLogger("gamester")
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
_FOR_DATA = [
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-store"),
]
_JSON = b"application/json"
_LINES_FOR_STATES = b"".join(
    b"%s: %s\r\n" % each for each in [(b"content-type", _JSON), *_FOR_DATA]
)
_SITE = re.compile(rb"^https?://[^/]*")
_LIVE = re.compile("/(?P<area>api|ui)/tables/(?P<code>[^/]+)/live")
_FEEDS = {"api": Feed, "ui": PageFeed}
_MOVES = "/api/tables/%s/moves"
_HUNG_UP = 499  # as nginx has it


class Guard:
    def __init__(
        self,
        app: ASGIApp,
        registry: TableRegistry,
        network: Network,
        settings: Settings,
        metrics: Metrics,
    ) -> None:
        self._app, self._registry = app, registry
        self._compressed = GZipMiddleware(app, compresslevel=6)
        self._prefix = network.prefix
        self._metrics = metrics
        self._callers = Callers(settings.proxies)
        self._sites = Sites(network, (*settings.names, settings.host))
        self._rations = Rations(registry, settings.limits, metrics)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        if scope.get("method") == "HEAD":  # the web server, which has the original, drops the body
            scope = {**scope, "method": "GET"}
        began, status, headers = perf_counter(), 500, dict(scope["headers"])
        path = self._without_prefix(scope)
        purpose, code = purpose_of(scope, path)
        address = self._callers.address_of(scope, headers)
        visitor = None if address is None else self._rations.visitor_at(address)

        async def send_guarded(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, ours = message["status"], _FOR_DATA if purpose.is_data else _FOR_PAGES
                theirs = message.get("headers", ())
                message["headers"] = [*(map(_relative, theirs) if status == 307 else theirs), *ours]
            await send(message)

        admitted = None
        try:
            self._check_site(scope, purpose, code, headers)
            if visitor:
                self._rations.admit(visitor, purpose, code, headers)
                admitted = visitor
            if purpose is SOCKET:
                status = 101
                count = self._rations.message_counter(visitor) if visitor else None
                await self._converse(scope, receive, send, count, path)
            elif purpose is MOVE and scope["method"] == "POST" and path == _MOVES % code:
                # The busiest route by far, so it goes round FastAPI's layers and its router.
                body = await _whole_body(purpose, headers, receive)
                state = await quick_move(self._registry, code, headers, body)
                status = 200
                if not answered_at_once(send, _LINES_FOR_STATES, state):
                    await Response(state, media_type=_JSON.decode())(scope, receive, send_guarded)
            elif visitor and purpose.is_timed and scope["method"] == "GET":
                async with self._rations.timed_turn(visitor):
                    await self._pass_on(scope, receive, send_guarded, purpose, headers)
            else:
                await self._pass_on(scope, receive, send_guarded, purpose, headers)
        except (GamesterError, ValidationError) as error:
            refusal = malformed(error.errors()) if isinstance(error, ValidationError) else error
            response = refusal_response(HTTPConnection(scope), refusal)
            status = response.status_code
            await response(scope, receive, send_guarded)
        except ClientDisconnect:
            status = _HUNG_UP
        finally:
            if admitted:
                self._rations.release(admitted, purpose)
            seconds = perf_counter() - began
            if status != 101:
                self._metrics.timing(purpose.name, status).observe(seconds)
            if log.isEnabledFor(logging.DEBUG):  # not the path: a table's code is its invitation
                log.debug(
                    "%s %s %d %.1f ms", address or "local", purpose.name, status, seconds * 1e3
                )

    def _without_prefix(self, scope: Scope) -> str:
        """A proxy may strip the prefix or leave it on. Routes see the same either way."""
        path: str = scope["path"]
        if self._prefix:
            if (path + "/").startswith(self._prefix + "/"):
                path = path.removeprefix(self._prefix) or "/"
            scope["root_path"], scope["path"] = self._prefix, self._prefix + path
        return path

    def _check_site(self, scope: Scope, purpose: Purpose, code: str, headers: Headers) -> None:
        if purpose is not HEALTH:  # which monitors ask for by any name
            self._sites.check_host(headers)
        if purpose.is_data or code or scope["method"] != "GET":
            self._sites.check_origin(headers)

    async def _pass_on(
        self, scope: Scope, receive: Receive, send: Send, purpose: Purpose, headers: Headers
    ) -> None:
        unread: list[Message] = []
        if scope["method"] != "GET":
            unread = [
                {"type": "http.request", "body": await _whole_body(purpose, headers, receive)}
            ]
            if purpose is not UPLOAD:  # whatever it is called, as by `curl -d`, a body is JSON
                scope["headers"] = [*{**headers, b"content-type": _JSON}.items()]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await (self._app if purpose.is_data else self._compressed)(scope, receive_again, send)

    async def _converse(
        self,
        scope: Scope,
        receive: Receive,
        send: Send,
        count: Callable[[], None] | None,
        path: str,
    ) -> None:
        async def receive_counted() -> Message:
            message = await receive()
            if count and message["type"] == "websocket.receive":
                count()  # the feed tells the client of a refusal, and closes
            return message

        self._metrics.sockets += 1
        try:
            if found := _LIVE.fullmatch(path):
                scope["app"], scope["path_params"] = self._app, {"code": found["code"]}
                socket = WebSocket(scope, receive_counted if count else receive, send)
                await _FEEDS[found["area"]](socket, outlet_behind(send)).serve()
            else:
                await send({"type": "websocket.close"})
        finally:
            self._metrics.sockets -= 1


def _relative(header: tuple[bytes, bytes]) -> tuple[bytes, bytes]:
    """Behind a proxy, the scheme and host that the router would redirect to are not the guest's."""
    name, value = header
    return (name, _SITE.sub(b"", value)) if name == b"location" else header


async def _whole_body(purpose: Purpose, headers: Headers, receive: Receive) -> bytes:
    declared = headers.get(b"content-length", b"").lstrip(b"0")  # int() refuses a long run of them
    body, size, more = b"", int(declared or 0), True
    while more and size <= purpose.most_bytes:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        size, more = len(body), message.get("more_body", False)
    if size <= purpose.most_bytes:
        return body
    if purpose is UPLOAD:
        problem = Phrase(
            "This page takes a record of up to {most} MB. For a longer one, use “gamester review” "
            "in a terminal.",
            most=purpose.most_bytes // 1_000_000,
        )
    else:
        problem = Phrase("A request may be at most 64 KB.")
    raise Refusal("too_large", problem)

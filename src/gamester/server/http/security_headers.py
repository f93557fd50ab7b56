"""The headers that keep pages and data to this site."""

from starlette.types import Message, Receive, Scope, Send

from gamester.server.http.middleware import HttpMiddleware
from gamester.server.http.request_info import info_of
from gamester.server.http.request_kinds import FILE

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
# A policy has no effect on these, and would add a tenth to a first load.
_FOR_SCRIPTS_AND_STYLES = [(b"x-content-type-options", b"nosniff")]
_FOR_DATA = [
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-store"),
]


class SecurityHeadersMiddleware(HttpMiddleware):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        kind = info_of(scope).kind
        if kind is FILE and scope["path"].endswith((".js", ".css")):
            ours = _FOR_SCRIPTS_AND_STYLES
        else:
            ours = _FOR_DATA if kind.is_data else _FOR_PAGES

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *ours]
            await send(message)

        await self.app(scope, receive, send_with_headers)

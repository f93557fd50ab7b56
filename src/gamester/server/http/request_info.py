"""What the other middleware needs to know about a request, worked out once."""

from collections.abc import Awaitable
from typing import NamedTuple

from starlette.types import ASGIApp, Receive, Scope, Send

from gamester.routing import RequestKind
from gamester.server.http.client_address import ClientAddresses, Headers, peer_of
from gamester.server.http.request_kinds import RequestKinds
from gamester.server.settings import Settings
from gamester.tables.fairness import CLIENT

_KEY = "gamester.request"


class RequestInfo(NamedTuple):
    kind: RequestKind
    code: str  # the table's, as it was typed, or empty
    address: str | None  # None for this machine, at a server that is not public: it has no limits
    headers: Headers


def info_of(scope: Scope) -> RequestInfo:
    info: RequestInfo = scope[_KEY]
    return info


class RequestInfoMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings, kinds: RequestKinds) -> None:
        self.app, self._addresses, self._kinds = app, ClientAddresses(settings), kinds

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] != "lifespan":
            headers = dict(scope["headers"])
            path = scope["path"].removeprefix(scope.get("root_path", ""))
            kind, code = self._kinds.of(scope, path)
            address = self._addresses.address_of(scope, headers)
            scope[_KEY] = RequestInfo(kind, code, address, headers)
            CLIENT.set(address or peer_of(scope))
        return self.app(scope, receive, send)

"""The kind of a request, as its route has declared it. Limits and metrics go by this."""

from collections.abc import Callable, Iterable
from typing import Any

from starlette.routing import compile_path
from starlette.types import Scope

from gamester.routing import Function, RequestKind, default_kind

FILE = RequestKind("file", is_data=False, spacing=0.001)
HEALTH = RequestKind("health")
SOCKET = RequestKind("socket", "connections", spacing=0.01)


def limited(kind: RequestKind) -> Callable[[Function], Function]:
    """Declares the kind of one of the server's own routes, where it is not the default."""

    def mark(endpoint: Function) -> Function:
        vars(endpoint)["request_kind"] = kind
        return endpoint

    return mark


class RequestKinds:
    def __init__(self, routes: Iterable[Any], socket_routes: Iterable[Any]) -> None:
        """Starlette's routes, in the order in which it tries them."""
        self._routes: dict[str, list[tuple[Any, RequestKind]]] = {
            "GET": [(compile_path("/static/{name:path}")[0], FILE)],
            "": [(route.path_regex, SOCKET) for route in socket_routes],
        }
        for route in routes:
            for method in route.methods:
                kind = getattr(route.endpoint, "request_kind", default_kind(method, route.path))
                self._routes.setdefault(method, []).append((route.path_regex, kind))

    def of(self, scope: Scope, path: str) -> tuple[RequestKind, str]:
        """The kind, and the table's code as it was typed, if there is one."""
        method = scope.get("method", "")
        for pattern, kind in self._routes.get(method, ()):
            if found := pattern.match(path):
                return kind, found.groupdict().get("code", "")
        return default_kind(method, path) if method else SOCKET, ""

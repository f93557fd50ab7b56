"""The web application: its routes, and the middleware around them."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import FastAPI
from starlette.routing import Router
from starlette.types import ASGIApp, Receive, Scope, Send

from gamester import __version__
from gamester.server.http.body_limit import BodyLimitMiddleware
from gamester.server.http.compression import PageCompressionMiddleware
from gamester.server.http.error_responses import REFUSED, RefusalMiddleware, handle_error
from gamester.server.http.head_requests import HeadAsGetMiddleware
from gamester.server.http.json_bodies import JsonBodyMiddleware
from gamester.server.http.path_prefix import PathPrefixMiddleware
from gamester.server.http.rate_limit import RateLimitMiddleware
from gamester.server.http.redirects import RelativeRedirectMiddleware
from gamester.server.http.request_info import RequestInfoMiddleware
from gamester.server.http.request_kinds import RequestKinds
from gamester.server.http.request_metrics import MetricsMiddleware
from gamester.server.http.security_headers import SecurityHeadersMiddleware
from gamester.server.http.trusted_hosts import TrustedHostMiddleware, TrustedHosts
from gamester.server.routes import (
    api,
    invitations,
    keeping,
    operations,
    owner_link,
    retired_site,
    sockets,
)
from gamester.server.routes.pages import pages_router
from gamester.server.routes.pages.static_files import VersionedFiles
from gamester.server.services import Services

_DESCRIPTION = """Tables for terminals and bots. Ignore keys and events that you do not know.

Besides these routes, the WebSocket `/api/tables/{code}/live` takes a first message
`{"token"?, "since"?}`, and then sends the state, at once and after changes. With a token it also
takes moves, `{"id", "version", "move"}`, and answers each with `{"ack", "error"?}`.
"""


def create_app(services: Services) -> ASGIApp:
    # The two pages of interactive docs would load their scripts from another host.
    routes = FastAPI(
        title="Gamester",
        version=__version__,
        description=_DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    routes.state.services = services
    for kind in REFUSED:
        routes.add_exception_handler(kind, handle_error)
    modules = api, invitations, keeping, operations, owner_link, retired_site
    routers = [each.router for each in modules]
    routers.append(pages_router())
    for router in routers:
        routes.include_router(router)
    routes.mount("/static", VersionedFiles())
    kinds = RequestKinds((each for router in routers for each in router.routes), sockets.ROUTES)

    # Sockets have a router of their own: FastAPI's layers would cost each one memory while open.
    socket_routes = Router(sockets.ROUTES, redirect_slashes=False)

    def by_protocol(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        scope["app"] = routes  # where every route finds the services
        return (socket_routes if scope["type"] == "websocket" else routes)(scope, receive, send)

    # Around FastAPI's own layers, so that a 500 is counted and gets our headers too.
    app: ASGIApp = by_protocol
    for middleware in reversed(_middleware(services, kinds)):
        app = middleware(app)
    return app


def _middleware(services: Services, kinds: RequestKinds) -> list[Callable[[ASGIApp], ASGIApp]]:
    """Outermost first."""
    settings, network = services.settings, services.network
    hosts = TrustedHosts(network, (*settings.names, settings.host))
    return [
        partial(PathPrefixMiddleware, prefix=network.prefix),
        HeadAsGetMiddleware,
        partial(RequestInfoMiddleware, settings=settings, kinds=kinds),
        partial(MetricsMiddleware, metrics=services.metrics),
        SecurityHeadersMiddleware,
        RelativeRedirectMiddleware,
        RefusalMiddleware,
        partial(TrustedHostMiddleware, hosts=hosts),
        partial(RateLimitMiddleware, limiter=services.rate_limiter),
        BodyLimitMiddleware,
        JsonBodyMiddleware,
        PageCompressionMiddleware,
    ]

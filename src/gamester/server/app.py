"""The web application."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from gamester import __version__
from gamester.core.errors import GamesterError, Phrase
from gamester.server.guard import Guard
from gamester.server.http.error_responses import refusal_response
from gamester.server.metrics import Metrics
from gamester.server.network import Network
from gamester.server.routes import api, table_requests
from gamester.server.routes.pages import add_pages
from gamester.server.settings import Settings
from gamester.tables.errors import Refusal, bad_request, malformed
from gamester.tables.registry import TableRegistry

_DESCRIPTION = """Tables for terminals and bots. Ignore keys and events that you do not know.

Besides these routes, the WebSocket `/api/tables/{code}/live` takes a first message
`{"token"?, "since"?}`, and then sends the state, at once and after changes.
"""


def create_app(
    registry: TableRegistry, network: Network, settings: Settings | None = None
) -> Guard:
    settings = settings or Settings()
    metrics = Metrics(registry, settings)
    # The two pages of interactive docs would load their scripts from another host.
    app = FastAPI(
        title="Gamester",
        version=__version__,
        description=_DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.registry, app.state.network = registry, network
    for kind in GamesterError, RequestValidationError, ValidationError, HTTPException:
        app.add_exception_handler(kind, _refuse)
    app.include_router(api.router)
    app.include_router(table_requests.router)
    app.add_route("/metrics", metrics.report, include_in_schema=False)
    add_pages(app)
    # Outside FastAPI's own layers, and not within them, so that moves and sockets can skip them.
    return Guard(app, registry, network, settings, metrics)


async def _refuse(request: Request, error: Exception) -> Response:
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

"""Routes for an operator's monitors."""

from fastapi import APIRouter, Request, Response

from gamester.core.errors import Phrase
from gamester.server.http.client_address import is_directly_from, is_from_this_machine
from gamester.server.http.request_kinds import HEALTH, limited
from gamester.server.routes.dependencies import services_of
from gamester.server.routes.schemas import REFUSALS
from gamester.tables.errors import Refusal

router = APIRouter(responses=REFUSALS)


@router.get("/healthz")
@limited(HEALTH)
async def health(request: Request) -> dict[str, bool]:
    """200 when the database answers."""
    await services_of(request).store.check()
    return {"ok": True}


@router.get("/metrics", include_in_schema=False)
@limited(HEALTH)
async def metrics(request: Request) -> Response:
    services = services_of(request)
    readers = services.settings.metrics_from
    if not (is_from_this_machine(request) or is_directly_from(request, readers)):
        problem = Phrase("Name this address with --metrics-from, and ask with no proxy between.")
        raise Refusal("not_local", problem)
    body, content_type = services.metrics.report(request.headers.get("accept", ""))
    return Response(body, headers={"content-type": content_type})

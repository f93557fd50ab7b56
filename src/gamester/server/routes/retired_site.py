"""For a browser that has kept a static site from this address, and would go on showing it."""

from fastapi import APIRouter, Response

from gamester.server.http.request_kinds import FILE, limited
from gamester.web.assets import STATIC

router = APIRouter(include_in_schema=False)
_SCRIPT = (STATIC / "site/retire-worker.js").read_bytes()


@router.get("/service-worker.js")
@limited(FILE)
async def retiring_service_worker() -> Response:
    return Response(_SCRIPT, media_type="text/javascript", headers={"cache-control": "no-cache"})

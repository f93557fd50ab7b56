"""The routes of the replay page."""

import gzip
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from gamester.server.http.language import words_for
from gamester.server.http.request_kinds import MOST_UPLOADED_BYTES
from gamester.server.jobs.gzipped_json import gzipped_json
from gamester.server.jobs.worker import WORKER, Worker
from gamester.server.routes.dependencies import Caller, CurrentTable, Language
from gamester.server.routes.pages.responses import page_response
from gamester.web import replay

router = APIRouter(include_in_schema=False)
Count = Annotated[int, Query(ge=0, le=1_000_000)]
_FRAME_WORKER = Worker(timeout=60)  # so that stepping never waits for a review or a study


@router.get("/replay")
async def upload(request: Request) -> HTMLResponse:
    return page_response(request, replay.upload_page(MOST_UPLOADED_BYTES))


@router.get("/replay/{code}")
@router.get("/replay/{code}/{number}")
async def table_match(request: Request, code: str, number: str = "") -> HTMLResponse:
    return page_response(request, replay.match_page(code, number, MOST_UPLOADED_BYTES))


@router.get("/ui/tables/{code}/finished")
async def finished_matches(live: CurrentTable, _: Caller, words: Language) -> list[dict[str, Any]]:
    return replay.finished_matches(live.table.matches, words)


@router.post("/ui/replay/outline")
async def outline(request: Request) -> Response:
    return await _answer(request, _FRAME_WORKER, replay.outline)


@router.post("/ui/replay/frames")
async def frame_chunk(
    request: Request, deal: Count, number: Count = 0, side: int | None = None
) -> Response:
    return await _answer(request, _FRAME_WORKER, replay.frame_chunk, deal, side, number)


@router.post("/ui/replay/review")
async def review(request: Request, after: Count = 0) -> Response:
    return await _answer(request, WORKER, replay.continue_review, after)


async def _answer(
    request: Request, worker: Worker, function: Callable[..., Any], *args: Any
) -> Response:
    """Runs `function` in the worker, on the record in the request's body."""
    record = await request.body()
    body = await worker.run(gzipped_json, function, record, words_for(request).language, *args)
    headers = {}
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return Response(body, headers=headers, media_type="application/json")

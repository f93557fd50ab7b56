"""The addresses of the replay."""

import gzip
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from gamester.server.http.language import words_for
from gamester.server.http.request_kinds import MOST_UPLOADED_BYTES
from gamester.server.jobs.worker import WORKER, Worker
from gamester.server.routes.dependencies import Caller, CurrentTable, Language
from gamester.tables.tokens import read_code
from gamester.web import replay as jobs
from gamester.web.render import page
from gamester.web.replay_phrases import PHRASES
from gamester.words import game_words

MOST_MEGABYTES = MOST_UPLOADED_BYTES // 1_000_000

router = APIRouter(include_in_schema=False)
Count = Annotated[int, Query(ge=0, le=1_000_000)]
_STEPPING = Worker(most_seconds=60)  # of its own, so that no step waits for a review or a study


@router.get("/replay")
async def upload(request: Request) -> HTMLResponse:
    return _page(request)


@router.get("/replay/{code}")
@router.get("/replay/{code}/{number}")
async def match_of_a_table(request: Request, code: str, number: str = "") -> HTMLResponse:
    """The page is empty: its script fetches the record, with this browser's token."""
    return _page(request, code=read_code(code), match=number)


def _page(request: Request, **more: Any) -> HTMLResponse:
    return page(request, "replay.html", says=PHRASES, mostMegabytes=MOST_MEGABYTES, **more)


@router.get("/ui/tables/{code}/finished")
async def finished_matches(live: CurrentTable, _: Caller, words: Language) -> list[dict[str, Any]]:
    return [
        {"number": number, "title": game_words(match.setup.game, words.language)["title"]}
        for number, match in enumerate(live.table.matches, start=1)
        if match.over
    ]


@router.post("/ui/replay/outline")
async def outline(request: Request) -> Response:
    return await _answer(request, _STEPPING, jobs.outline)


@router.post("/ui/replay/reel")
async def reel(
    request: Request, deal: Count, number: Count = 0, side: int | None = None
) -> Response:
    return await _answer(request, _STEPPING, jobs.reel, deal, side, number)


@router.post("/ui/replay/review")
async def review(request: Request, after: Count = 0) -> Response:
    return await _answer(request, WORKER, jobs.review_further, after)


async def _answer(
    request: Request, workshop: Worker, job: Callable[..., Any], *more: Any
) -> Response:
    record = await request.body()
    body = await workshop.run(jobs.packed, job, record, words_for(request).language, *more)
    headers = {}
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return Response(body, headers=headers, media_type="application/json")

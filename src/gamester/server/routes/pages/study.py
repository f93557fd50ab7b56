"""The routes of the study's page."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from gamester.analysis.study import advance
from gamester.server.jobs.polled_jobs import PolledJobs
from gamester.server.routes.dependencies import Language
from gamester.server.routes.pages.responses import page_response, page_words
from gamester.web.study import progress_json, study_from_query, study_page

router = APIRouter(include_in_schema=False)

_STUDIES = PolledJobs(advance, finished=lambda progress: progress.finished)


@router.get("/study")
async def study(request: Request) -> HTMLResponse:
    return page_response(request, study_page(request.query_params, page_words(request)))


@router.get("/ui/study")
async def results(request: Request, words: Language) -> dict[str, Any]:
    return progress_json(await _STUDIES.poll(study_from_query(request.query_params)), words)


@router.get("/ui/study/check")
async def check(request: Request) -> dict[str, Any]:
    """Refuses a bad form before the page leaves it."""
    study_from_query(request.query_params)
    return {}

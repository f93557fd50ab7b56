"""The routes of the home page and of a table's page."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from gamester.server.routes.dependencies import CurrentTable, Language, registry_of
from gamester.server.routes.pages.responses import page_response, page_words
from gamester.tables.errors import Refusal
from gamester.web.home import current_setup, home_page, table_error_page, table_page
from gamester.web.table_rules import briefing

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request) -> HTMLResponse:
    return page_response(request, home_page())


@router.get("/t/{code}")
async def table(request: Request, code: str) -> HTMLResponse:
    return await _table_response(request, code, big_screen=False)


@router.get("/tv/{code}")
async def big_screen(request: Request, code: str) -> HTMLResponse:
    return await _table_response(request, code, big_screen=True)


async def _table_response(request: Request, code: str, *, big_screen: bool) -> HTMLResponse:
    try:
        live = await registry_of(request).find(code)
    except Refusal as refusal:
        return page_response(request, table_error_page(refusal, page_words(request)))
    return page_response(request, table_page(live.table.code, big_screen=big_screen))


@router.get("/ui/tables/{code}/briefing")
async def rules_of_table(live: CurrentTable, words: Language) -> dict[str, Any]:
    # On a thread, because some of Minoru's chances are sampled.
    return await run_in_threadpool(briefing, current_setup(live.table), words)

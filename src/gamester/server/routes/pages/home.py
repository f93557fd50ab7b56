"""The addresses of the pages."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from gamester.server.routes.dependencies import CurrentTable, Language, registry_of
from gamester.tables.errors import Refusal, explained
from gamester.web.render import chosen_words, page
from gamester.web.table_rules import briefing

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request) -> HTMLResponse:
    return page(request, "home.html")


@router.get("/t/{code}")
async def table(request: Request, code: str) -> HTMLResponse:
    return await _table_page(request, code, big_screen=False)


@router.get("/tv/{code}")
async def big_screen(request: Request, code: str) -> HTMLResponse:
    return await _table_page(request, code, big_screen=True)


async def _table_page(request: Request, code: str, *, big_screen: bool) -> HTMLResponse:
    try:
        live = await registry_of(request).find(code)
    except Refusal as refusal:
        status, body = explained(refusal, chosen_words(request))
        return page(request, "home.html", status, problem=body["error"]["message"])
    return page(request, "table.html", code=live.table.code, bigScreen=big_screen)


@router.get("/ui/tables/{code}/briefing")
async def table_briefing(live: CurrentTable, words: Language) -> dict[str, Any]:
    rules, match = live.table.rules, live.table.match
    seated = max(len(live.table.seats), rules.game.players[0])
    # Some of Minoru's chances take a sample of races.
    return await run_in_threadpool(briefing, match.setup if match else rules.setup(seated), words)

"""The routes of the rule pages and handouts."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from gamester.analysis.study import odds_job
from gamester.server.jobs.polled_jobs import PolledJobs
from gamester.server.routes.dependencies import Language
from gamester.server.routes.pages.responses import page_response, page_words
from gamester.web import rules
from gamester.web.rules_form import check_form

router = APIRouter(include_in_schema=False)

_ODDS = PolledJobs(odds_job, finished=lambda _: True)


@router.get("/rules")
async def index(request: Request) -> HTMLResponse:
    return page_response(request, rules.index_page())


# These are not coroutines, and so run on a thread: some of Minoru's pages sample races.
@router.get("/rules/{game}")
def rule_page(request: Request, game: str) -> HTMLResponse:
    return _game_response(request, "rules", game)


@router.get("/rules/{game}/handout")
def handout(request: Request, game: str) -> HTMLResponse:
    return _game_response(request, "handout", game)


@router.get("/rules/{game}/track")
def track(request: Request, game: str) -> HTMLResponse:
    return _game_response(request, "track", game)


def _game_response(request: Request, kind: rules.PageKind, game: str) -> HTMLResponse:
    page = rules.game_page(kind, game, request.query_params, page_words(request))
    return page_response(request, page)


@router.get("/ui/rules/{game}")
async def changed_rules(request: Request, game: str, words: Language) -> dict[str, Any]:
    setup = rules.requested_setup(game, request.query_params)
    return await run_in_threadpool(rules.rules_json, setup, words)


@router.get("/ui/rules/{game}/check")
async def check(request: Request, game: str, words: Language) -> dict[str, Any]:
    return check_form(game, request.query_params, words)


@router.get("/ui/rules/{game}/odds")
async def odds(request: Request, game: str, words: Language) -> dict[str, Any]:
    setup = rules.requested_setup(game, request.query_params)
    return rules.odds_json(await _ODDS.poll(setup), words)

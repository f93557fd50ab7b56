"""The addresses of the rule pages and of what may be printed."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from gamester.analysis.study import odds_in_one_piece
from gamester.catalogue import find_game
from gamester.core.errors import GamesterError
from gamester.scene import plain
from gamester.server.jobs.polled_jobs import PolledJobs
from gamester.server.routes.dependencies import Language
from gamester.server.routes.pages.reference_shell import reference_page
from gamester.web.query import asked_setup
from gamester.web.render import chosen_words
from gamester.web.rule_pages import content

router = APIRouter(include_in_schema=False)


_ODDS = PolledJobs(odds_in_one_piece, finished=lambda _: True)


@router.get("/rules")
async def index(request: Request) -> HTMLResponse:
    return reference_page(request, "index")


# These are not coroutines, and so run on a thread: some of Minoru's pages sample races.
@router.get("/rules/{game}")
def rules(request: Request, game: str) -> HTMLResponse:
    return _game_page(request, game, "rules")


@router.get("/rules/{game}/handout")
def handout(request: Request, game: str) -> HTMLResponse:
    return _game_page(request, game, "handout")


@router.get("/rules/{game}/track")
def track(request: Request, game: str) -> HTMLResponse:
    return _game_page(request, game, "track")


def _game_page(request: Request, name: str, kind: str) -> HTMLResponse:
    words = chosen_words(request)
    try:
        game = find_game(name)
        usual = asked_setup(game, {})
    except GamesterError as error:
        return reference_page(request, "index", 404, problem=words.phrase(error.phrase))
    try:
        setup, problem = asked_setup(game, request.query_params), ""
    except GamesterError as error:
        cause = words.phrase(error.phrase)
        setup, problem = usual, words.say("{cause} These are the usual rules.", cause=cause)
    try:
        book = content(setup, words)
    except GamesterError as error:  # a mistake in an added game's words
        return reference_page(request, "index", 500, problem=words.phrase(error.phrase))
    if kind == "track" and not book["lanes"]:
        problem = words.say("There is nothing at this address.")
        return reference_page(request, "index", 404, problem=problem)
    return reference_page(request, kind, 422 if problem else 200, book=book, problem=problem)


@router.get("/ui/rules/{game}")
async def other_rules(request: Request, game: str, words: Language) -> dict[str, Any]:
    setup = asked_setup(find_game(game), request.query_params)
    return await run_in_threadpool(content, setup, words)


@router.get("/ui/rules/{game}/odds")
async def odds(request: Request, game: str, words: Language) -> dict[str, Any]:
    found = await _ODDS.latest(asked_setup(find_game(game), request.query_params))
    return {"finished": bool(found), "tables": plain(found.tables(words)) if found else []}

"""The pages under `/rules`: the list of games, rule pages, and the sheets to print."""

from typing import Any, Literal

from gamester.analysis.odds import Odds
from gamester.analysis.study import is_final, odds_job
from gamester.catalogue import find_game
from gamester.core.errors import GamesterError
from gamester.core.setup import Setup
from gamester.routing import RULES, STUDY, Jobs, PolledJob, Query, route
from gamester.scene import plain
from gamester.web.page import Page
from gamester.web.query import setup_from_query
from gamester.web.rules.rule_pages import content
from gamester.web.templating import fill_template
from gamester.words import Words

PageKind = Literal["rules", "handout", "score-sheet", "track"]
_ODDS = PolledJob(odds_job, finished=is_final)

_PAGE = RULES._replace(is_data=False)


@route("GET", "/rules", _PAGE)
def index_page() -> Page:
    return Page("reference/index.html", {}, context={"address": "/rules"})


# On a thread, because some pages sample their chances.
@route("GET", "/rules/{game}", _PAGE, runs="thread")
def rules_page(game: str, query: Query, words: Words) -> Page:
    return game_page("rules", game, query, words)


@route("GET", "/rules/{game}/handout", _PAGE, runs="thread")
def handout_page(game: str, query: Query, words: Words) -> Page:
    return game_page("handout", game, query, words)


@route("GET", "/rules/{game}/score-sheet", _PAGE, runs="thread")
def score_sheet_page(game: str, query: Query, words: Words) -> Page:
    return game_page("score-sheet", game, query, words)


@route("GET", "/rules/{game}/track", _PAGE, runs="thread")
def track_page(game: str, query: Query, words: Words) -> Page:
    return game_page("track", game, query, words)


def game_page(kind: PageKind, name: str, query: Query, words: Words) -> Page:
    """A mistake in `query` is named on the page, which then shows the default rules."""
    try:
        game = find_game(name)
        default = setup_from_query(game, {})
    except GamesterError as error:
        return _error_page(404, words.phrase(error.phrase))
    try:
        setup, problem = setup_from_query(game, query), ""
    except GamesterError as error:
        cause = words.phrase(error.phrase)
        setup, problem = default, words.say("{cause} These are the usual rules.", cause=cause)
    try:
        text, book = content(setup, words)
    except GamesterError as error:  # a mistake in an added game's words
        return _error_page(500, words.phrase(error.phrase))
    if kind == "track" and not book["lanes"]:
        return _error_page(404, words.say("There is nothing at this address."))
    data = {"book": book, "problem": problem}
    address = f"/rules/{game.name}{'' if kind == 'rules' else f'/{kind}'}{text['query']}"
    context = {"text": text, "game": game.name, "address": address}
    return Page(f"reference/{kind}.html", data, 422 if problem else 200, context)


def _error_page(status: int, problem: str) -> Page:
    return Page("reference/index.html", {"problem": problem}, status)


def requested_setup(name: str, query: Query) -> Setup:
    return setup_from_query(find_game(name), query)


@route("GET", "/ui/rules/{game}", RULES, runs="thread")
def changed_rules(game: str, query: Query, words: Words) -> dict[str, Any]:
    """What a rule page redraws itself from when its options are changed."""
    return _redrawn("rules", requested_setup(game, query), words)


@route("GET", "/ui/rules/{game}/handout", RULES, runs="thread")
def changed_handout(game: str, query: Query, words: Words) -> dict[str, Any]:
    return _redrawn("handout", requested_setup(game, query), words)


@route("GET", "/ui/rules/{game}/score-sheet", RULES, runs="thread")
def changed_score_sheet(game: str, query: Query, words: Words) -> dict[str, Any]:
    return _redrawn("score-sheet", requested_setup(game, query), words)


def _redrawn(kind: PageKind, setup: Setup, words: Words) -> dict[str, Any]:
    text, book = content(setup, words)
    values = {"text": text, "problem": "", "lesson_link": None}  # the page keeps its first link
    html = fill_template(f"reference/{kind}-text.html", words, values)
    return {"book": book, "html": html}


@route("GET", "/ui/rules/{game}/odds", STUDY)
async def poll_odds(game: str, query: Query, jobs: Jobs, words: Words) -> dict[str, Any]:
    return odds_json(await jobs.poll(_ODDS, requested_setup(game, query)), words)


def odds_json(odds: Odds | None, words: Words) -> dict[str, Any]:
    """`odds` is None while they are being worked out."""
    tables = plain(odds.tables(words)) if odds else []
    return {"finished": bool(odds and is_final(odds)), "tables": tables}

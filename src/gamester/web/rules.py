"""The pages under `/rules`: the list of games, rule pages, handouts and the track to print."""

from collections.abc import Mapping
from typing import Any, Literal

from gamester.analysis.odds import Odds
from gamester.catalogue import find_game
from gamester.core.errors import GamesterError
from gamester.core.setup import Setup
from gamester.scene import plain
from gamester.web.page import Page
from gamester.web.query import setup_from_query
from gamester.web.rule_pages import content
from gamester.words import Words

PageKind = Literal["rules", "handout", "track"]


def index_page() -> Page:
    return Page("reference/index.html", {})


def game_page(kind: PageKind, name: str, query: Mapping[str, str], words: Words) -> Page:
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
        book = content(setup, words)
    except GamesterError as error:  # a mistake in an added game's words
        return _error_page(500, words.phrase(error.phrase))
    if kind == "track" and not book["lanes"]:
        return _error_page(404, words.say("There is nothing at this address."))
    data = {"book": book, "problem": problem}
    return Page(f"reference/{kind}.html", data, 422 if problem else 200)


def _error_page(status: int, problem: str) -> Page:
    return Page("reference/index.html", {"problem": problem}, status)


def requested_setup(name: str, query: Mapping[str, str]) -> Setup:
    return setup_from_query(find_game(name), query)


def rules_json(setup: Setup, words: Words) -> dict[str, Any]:
    """What a rule page redraws itself from when its options are changed."""
    return content(setup, words)


def odds_json(odds: Odds | None, words: Words) -> dict[str, Any]:
    """`odds` is None while they are being worked out."""
    return {"finished": bool(odds), "tables": plain(odds.tables(words)) if odds else []}

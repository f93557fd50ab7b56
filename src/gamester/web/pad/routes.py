"""The page that starts a score pad."""

from gamester.catalogue import find_game
from gamester.core.errors import GamesterError
from gamester.routing import Query, route
from gamester.web.page import Page
from gamester.web.query import form_values, setup_from_query
from gamester.words import Words


@route("GET", "/pad")
def new_pad_page(query: Query, words: Words) -> Page:
    """A rule page's link has its game and rules in the query."""
    if not query.get("game"):
        return Page("pad/new.html", {})
    try:
        setup = setup_from_query(find_game(query["game"]), query, ("game",))
    except GamesterError as error:
        return Page("pad/new.html", {"problem": words.phrase(error.phrase)}, 422)
    return Page("pad/new.html", {"padRules": form_values(setup)})

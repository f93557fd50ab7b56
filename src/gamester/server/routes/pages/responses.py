"""A page as a response, in the language that the person chose."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from gamester.server.http.language import words_for
from gamester.web.page import Page
from gamester.web.render import render
from gamester.words import LANGUAGES, Words, words_in

_LANGUAGE_COOKIE = "gamester-language"
_COOKIE_SECONDS = 365 * 24 * 3600


def page_words(request: Request) -> Words:
    """By `?lang=`, or the cookie that remembers it, or else `Accept-Language`."""
    for choice in request.query_params.get("lang"), request.cookies.get(_LANGUAGE_COOKIE):
        if choice in LANGUAGES:
            return words_in(choice)
    return words_for(request)


def page_response(request: Request, page: Page) -> HTMLResponse:
    words, prefix = page_words(request), request.scope.get("root_path", "")
    response = HTMLResponse(render(page, words, prefix), page.status, {"cache-control": "no-cache"})
    if request.query_params.get("lang") in LANGUAGES:
        response.set_cookie(
            _LANGUAGE_COOKIE, words.language, _COOKIE_SECONDS, path=prefix or "/", httponly=True
        )
    return response
